; ModuleID = 'jacobi.c'
source_filename = "jacobi.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @jacobi(i32 noundef %steps, i32 noundef %n, ptr noalias noundef captures(none) %A, ptr noalias noundef captures(none) %B) local_unnamed_addr #0 {
entry:
  %cmp61 = icmp sgt i32 %steps, 0
  br i1 %cmp61, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %sub = add i32 %n, -1
  %cmp257 = icmp sgt i32 %n, 2
  %cmp1759 = icmp sgt i32 %n, 2
  %wide.trip.count = zext i32 %sub to i64
  %wide.trip.count67 = zext i32 %sub to i64
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup18
  %t.062 = phi i32 [ 0, %for.cond1.preheader.lr.ph ], [ %inc37, %for.cond.cleanup18 ]
  br i1 %cmp257, label %for.body4, label %for.cond15.preheader

for.cond.cleanup:                                 ; preds = %for.cond.cleanup18, %entry
  ret void

for.cond15.preheader:                             ; preds = %for.body4, %for.cond1.preheader
  br i1 %cmp1759, label %for.body19, label %for.cond.cleanup18

for.body4:                                        ; preds = %for.cond1.preheader, %for.body4
  %indvars.iv = phi i64 [ %indvars.iv.next, %for.body4 ], [ 1, %for.cond1.preheader ]
  %0 = getelementptr float, ptr %A, i64 %indvars.iv
  %arrayidx = getelementptr i8, ptr %0, i64 -4
  %1 = load float, ptr %arrayidx, align 4, !tbaa !8
  %2 = load float, ptr %0, align 4, !tbaa !8
  %add = fadd float %1, %2
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %arrayidx10 = getelementptr inbounds nuw float, ptr %A, i64 %indvars.iv.next
  %3 = load float, ptr %arrayidx10, align 4, !tbaa !8
  %add11 = fadd float %add, %3
  %div = fdiv float %add11, 3.000000e+00
  %arrayidx13 = getelementptr inbounds nuw float, ptr %B, i64 %indvars.iv
  store float %div, ptr %arrayidx13, align 4, !tbaa !8
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond15.preheader, label %for.body4, !llvm.loop !10

for.cond.cleanup18:                               ; preds = %for.body19, %for.cond15.preheader
  %inc37 = add nuw nsw i32 %t.062, 1
  %exitcond69.not = icmp eq i32 %inc37, %steps
  br i1 %exitcond69.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !13

for.body19:                                       ; preds = %for.cond15.preheader, %for.body19
  %indvars.iv64 = phi i64 [ %indvars.iv.next65, %for.body19 ], [ 1, %for.cond15.preheader ]
  %4 = getelementptr float, ptr %B, i64 %indvars.iv64
  %arrayidx22 = getelementptr i8, ptr %4, i64 -4
  %5 = load float, ptr %arrayidx22, align 4, !tbaa !8
  %6 = load float, ptr %4, align 4, !tbaa !8
  %add25 = fadd float %5, %6
  %indvars.iv.next65 = add nuw nsw i64 %indvars.iv64, 1
  %arrayidx28 = getelementptr inbounds nuw float, ptr %B, i64 %indvars.iv.next65
  %7 = load float, ptr %arrayidx28, align 4, !tbaa !8
  %add29 = fadd float %add25, %7
  %div30 = fdiv float %add29, 3.000000e+00
  %arrayidx32 = getelementptr inbounds nuw float, ptr %A, i64 %indvars.iv64
  store float %div30, ptr %arrayidx32, align 4, !tbaa !8
  %exitcond68.not = icmp eq i64 %indvars.iv.next65, %wide.trip.count67
  br i1 %exitcond68.not, label %for.cond.cleanup18, label %for.body19, !llvm.loop !14
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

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
!9 = !{!"float", !6, i64 0}
!10 = distinct !{!10, !11, !12}
!11 = !{!"llvm.loop.mustprogress"}
!12 = !{!"llvm.loop.unroll.disable"}
!13 = distinct !{!13, !11, !12}
!14 = distinct !{!14, !11, !12}
