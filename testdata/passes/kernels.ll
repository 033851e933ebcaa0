; ModuleID = 'kernels.c'
source_filename = "kernels.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @row_sums(i64 noundef %n, ptr noalias noundef writeonly captures(none) %sums, ptr noalias noundef readonly captures(none) %a) local_unnamed_addr #0 {
entry:
  %cmp23 = icmp sgt i64 %n, 0
  br i1 %cmp23, label %for.cond1.preheader, label %for.cond.cleanup

for.cond1.preheader:                              ; preds = %entry, %for.cond.cleanup3
  %i.024 = phi i64 [ %inc8, %for.cond.cleanup3 ], [ 0, %entry ]
  %0 = mul nuw nsw i64 %i.024, %n
  %arrayidx = getelementptr inbounds nuw double, ptr %a, i64 %0
  br label %for.body4

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void

for.cond.cleanup3:                                ; preds = %for.body4
  %arrayidx6 = getelementptr inbounds nuw double, ptr %sums, i64 %i.024
  store double %add, ptr %arrayidx6, align 8, !tbaa !8
  %inc8 = add nuw nsw i64 %i.024, 1
  %exitcond25.not = icmp eq i64 %inc8, %n
  br i1 %exitcond25.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !10

for.body4:                                        ; preds = %for.cond1.preheader, %for.body4
  %j.022 = phi i64 [ 0, %for.cond1.preheader ], [ %inc, %for.body4 ]
  %sum.021 = phi double [ 0.000000e+00, %for.cond1.preheader ], [ %add, %for.body4 ]
  %arrayidx5 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %j.022
  %1 = load double, ptr %arrayidx5, align 8, !tbaa !8
  %add = fadd double %sum.021, %1
  %inc = add nuw nsw i64 %j.022, 1
  %exitcond.not = icmp eq i64 %inc, %n
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !llvm.loop !13
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @outer(i64 noundef %n, ptr noalias noundef writeonly captures(none) %c, ptr noalias noundef readonly captures(none) %x, ptr noalias noundef readonly captures(none) %y) local_unnamed_addr #0 {
entry:
  %cmp25 = icmp sgt i64 %n, 0
  br i1 %cmp25, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void

for.body:                                         ; preds = %entry, %for.cond.cleanup3
  %i.026 = phi i64 [ %inc10, %for.cond.cleanup3 ], [ 0, %entry ]
  %arrayidx = getelementptr inbounds nuw double, ptr %x, i64 %i.026
  %0 = load double, ptr %arrayidx, align 8, !tbaa !8
  %mul = fmul double %0, 2.000000e+00
  %1 = mul nuw nsw i64 %i.026, %n
  %arrayidx7 = getelementptr inbounds nuw double, ptr %c, i64 %1
  br label %for.body4

for.cond.cleanup3:                                ; preds = %for.body4
  %inc10 = add nuw nsw i64 %i.026, 1
  %exitcond27.not = icmp eq i64 %inc10, %n
  br i1 %exitcond27.not, label %for.cond.cleanup, label %for.body, !llvm.loop !14

for.body4:                                        ; preds = %for.body, %for.body4
  %j.024 = phi i64 [ 0, %for.body ], [ %inc, %for.body4 ]
  %arrayidx5 = getelementptr inbounds nuw double, ptr %y, i64 %j.024
  %2 = load double, ptr %arrayidx5, align 8, !tbaa !8
  %mul6 = fmul double %mul, %2
  %arrayidx8 = getelementptr inbounds nuw double, ptr %arrayidx7, i64 %j.024
  store double %mul6, ptr %arrayidx8, align 8, !tbaa !8
  %inc = add nuw nsw i64 %j.024, 1
  %exitcond.not = icmp eq i64 %inc, %n
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !llvm.loop !15
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @overwritten(i64 noundef %n, ptr noalias noundef writeonly captures(none) %x, ptr noalias noundef readonly captures(none) %y) local_unnamed_addr #0 {
entry:
  %cmp21 = icmp sgt i64 %n, 0
  br i1 %cmp21, label %for.body, label %for.cond3.preheader

for.cond3.preheader:                              ; preds = %for.body, %entry
  %cmp423 = icmp sgt i64 %n, 2
  br i1 %cmp423, label %for.body6, label %for.cond.cleanup5

for.body:                                         ; preds = %entry, %for.body
  %i.022 = phi i64 [ %inc, %for.body ], [ 0, %entry ]
  %arrayidx = getelementptr inbounds nuw double, ptr %y, i64 %i.022
  %0 = load double, ptr %arrayidx, align 8, !tbaa !8
  %arrayidx1 = getelementptr inbounds nuw double, ptr %x, i64 %i.022
  store double %0, ptr %arrayidx1, align 8, !tbaa !8
  %inc = add nuw nsw i64 %i.022, 1
  %exitcond.not = icmp eq i64 %inc, %n
  br i1 %exitcond.not, label %for.cond3.preheader, label %for.body, !llvm.loop !16

for.cond.cleanup5:                                ; preds = %for.body6, %for.cond3.preheader
  ret void

for.body6:                                        ; preds = %for.cond3.preheader, %for.body6
  %i2.024 = phi i64 [ %inc9, %for.body6 ], [ 2, %for.cond3.preheader ]
  %conv = uitofp nneg i64 %i2.024 to double
  %arrayidx7 = getelementptr inbounds nuw double, ptr %x, i64 %i2.024
  store double %conv, ptr %arrayidx7, align 8, !tbaa !8
  %inc9 = add nuw nsw i64 %i2.024, 1
  %exitcond25.not = icmp eq i64 %inc9, %n
  br i1 %exitcond25.not, label %for.cond.cleanup5, label %for.body6, !llvm.loop !17
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.errno.tbaa = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C/C++ TBAA"}
!8 = !{!9, !9, i64 0}
!9 = !{!"double", !6, i64 0}
!10 = distinct !{!10, !11, !12}
!11 = !{!"llvm.loop.mustprogress"}
!12 = !{!"llvm.loop.unroll.disable"}
!13 = distinct !{!13, !11, !12}
!14 = distinct !{!14, !11, !12}
!15 = distinct !{!15, !11, !12}
!16 = distinct !{!16, !11, !12}
!17 = distinct !{!17, !11, !12}
