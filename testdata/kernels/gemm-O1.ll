; ModuleID = 'gemm.c'
source_filename = "gemm.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @gemm(i64 noundef %n, ptr noundef captures(none) %C, ptr noundef readonly captures(none) %A, ptr noundef readonly captures(none) %B) local_unnamed_addr #0 {
entry:
  %cmp45 = icmp sgt i64 %n, 0
  br i1 %cmp45, label %for.cond1.preheader, label %for.cond.cleanup

for.cond1.preheader:                              ; preds = %entry, %for.cond.cleanup3
  %i.046 = phi i64 [ %inc18, %for.cond.cleanup3 ], [ 0, %entry ]
  %0 = mul nuw nsw i64 %i.046, %n
  %arrayidx = getelementptr inbounds nuw double, ptr %A, i64 %0
  %invariant.gep43 = getelementptr double, ptr %C, i64 %0
  br label %for.cond5.preheader

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void

for.cond5.preheader:                              ; preds = %for.cond1.preheader, %for.cond.cleanup7
  %j.042 = phi i64 [ 0, %for.cond1.preheader ], [ %inc15, %for.cond.cleanup7 ]
  %invariant.gep = getelementptr double, ptr %B, i64 %j.042
  %gep44 = getelementptr double, ptr %invariant.gep43, i64 %j.042
  %gep38.promoted = load double, ptr %gep44, align 8, !tbaa !8
  br label %for.body8

for.cond.cleanup3:                                ; preds = %for.cond.cleanup7
  %inc18 = add nuw nsw i64 %i.046, 1
  %exitcond48.not = icmp eq i64 %inc18, %n
  br i1 %exitcond48.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !10

for.cond.cleanup7:                                ; preds = %for.body8
  %inc15 = add nuw nsw i64 %j.042, 1
  %exitcond47.not = icmp eq i64 %inc15, %n
  br i1 %exitcond47.not, label %for.cond.cleanup3, label %for.cond5.preheader, !llvm.loop !13

for.body8:                                        ; preds = %for.cond5.preheader, %for.body8
  %1 = phi double [ %gep38.promoted, %for.cond5.preheader ], [ %5, %for.body8 ]
  %k.040 = phi i64 [ 0, %for.cond5.preheader ], [ %inc, %for.body8 ]
  %arrayidx9 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %k.040
  %2 = load double, ptr %arrayidx9, align 8, !tbaa !8
  %3 = mul nuw nsw i64 %k.040, %n
  %gep = getelementptr double, ptr %invariant.gep, i64 %3
  %4 = load double, ptr %gep, align 8, !tbaa !8
  %5 = tail call double @llvm.fmuladd.f64(double %2, double %4, double %1)
  store double %5, ptr %gep44, align 8, !tbaa !8
  %inc = add nuw nsw i64 %k.040, 1
  %exitcond.not = icmp eq i64 %inc, %n
  br i1 %exitcond.not, label %for.cond.cleanup7, label %for.body8, !llvm.loop !14
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
