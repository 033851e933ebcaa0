; ModuleID = 'trisolve.c'
source_filename = "trisolve.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @trisolve(i64 noundef %n, ptr noalias noundef readonly captures(none) %L, ptr noalias noundef captures(none) %x, ptr noalias noundef readonly captures(none) %b) local_unnamed_addr #0 {
entry:
  %cmp38 = icmp sgt i64 %n, 0
  br i1 %cmp38, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond.cleanup4, %entry
  ret void

for.body:                                         ; preds = %entry, %for.cond.cleanup4
  %i.039 = phi i64 [ %inc14, %for.cond.cleanup4 ], [ 0, %entry ]
  %arrayidx = getelementptr inbounds nuw double, ptr %b, i64 %i.039
  %0 = load double, ptr %arrayidx, align 8, !tbaa !8
  %arrayidx1 = getelementptr inbounds nuw double, ptr %x, i64 %i.039
  store double %0, ptr %arrayidx1, align 8, !tbaa !8
  %cmp336.not = icmp eq i64 %i.039, 0
  br i1 %cmp336.not, label %for.cond.cleanup4, label %for.body5.lr.ph

for.body5.lr.ph:                                  ; preds = %for.body
  %1 = mul nuw nsw i64 %i.039, %n
  %arrayidx6 = getelementptr inbounds nuw double, ptr %L, i64 %1
  %arrayidx1.promoted = load double, ptr %arrayidx1, align 8, !tbaa !8
  br label %for.body5

for.cond.cleanup4:                                ; preds = %for.body5, %for.body
  %2 = mul nuw nsw i64 %i.039, %n
  %arrayidx10 = getelementptr inbounds nuw double, ptr %L, i64 %2
  %arrayidx11 = getelementptr inbounds nuw double, ptr %arrayidx10, i64 %i.039
  %3 = load double, ptr %arrayidx11, align 8, !tbaa !8
  %4 = load double, ptr %arrayidx1, align 8, !tbaa !8
  %div = fdiv double %4, %3
  store double %div, ptr %arrayidx1, align 8, !tbaa !8
  %inc14 = add nuw nsw i64 %i.039, 1
  %exitcond40.not = icmp eq i64 %inc14, %n
  br i1 %exitcond40.not, label %for.cond.cleanup, label %for.body, !llvm.loop !10

for.body5:                                        ; preds = %for.body5.lr.ph, %for.body5
  %5 = phi double [ %arrayidx1.promoted, %for.body5.lr.ph ], [ %8, %for.body5 ]
  %j.037 = phi i64 [ 0, %for.body5.lr.ph ], [ %inc, %for.body5 ]
  %arrayidx7 = getelementptr inbounds nuw double, ptr %arrayidx6, i64 %j.037
  %6 = load double, ptr %arrayidx7, align 8, !tbaa !8
  %arrayidx8 = getelementptr inbounds nuw double, ptr %x, i64 %j.037
  %7 = load double, ptr %arrayidx8, align 8, !tbaa !8
  %neg = fneg double %6
  %8 = tail call double @llvm.fmuladd.f64(double %neg, double %7, double %5)
  store double %8, ptr %arrayidx1, align 8, !tbaa !8
  %inc = add nuw nsw i64 %j.037, 1
  %exitcond.not = icmp eq i64 %inc, %i.039
  br i1 %exitcond.not, label %for.cond.cleanup4, label %for.body5, !llvm.loop !13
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
