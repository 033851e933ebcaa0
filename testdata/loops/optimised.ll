; ModuleID = 'optimised.c'
source_filename = "optimised.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @widened(i32 noundef %n, ptr noalias noundef captures(none) %a, ptr noalias noundef readonly captures(none) %b) local_unnamed_addr #0 {
entry:
  %cmp6 = icmp sgt i32 %n, 0
  br i1 %cmp6, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  %min.iters.check = icmp ult i32 %n, 8
  br i1 %min.iters.check, label %for.body.preheader12, label %vector.ph

vector.ph:                                        ; preds = %for.body.preheader
  %n.vec = and i64 %wide.trip.count, 2147483640
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %index.next, %vector.body ]
  %0 = getelementptr inbounds nuw i32, ptr %b, i64 %index
  %1 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %wide.load = load <4 x i32>, ptr %0, align 4, !tbaa !4
  %wide.load9 = load <4 x i32>, ptr %1, align 4, !tbaa !4
  %2 = getelementptr inbounds nuw i32, ptr %a, i64 %index
  %3 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %wide.load10 = load <4 x i32>, ptr %2, align 4, !tbaa !4
  %wide.load11 = load <4 x i32>, ptr %3, align 4, !tbaa !4
  %4 = add nsw <4 x i32> %wide.load10, %wide.load
  %5 = add nsw <4 x i32> %wide.load11, %wide.load9
  store <4 x i32> %4, ptr %2, align 4, !tbaa !4
  store <4 x i32> %5, ptr %3, align 4, !tbaa !4
  %index.next = add nuw i64 %index, 8
  %6 = icmp eq i64 %index.next, %n.vec
  br i1 %6, label %middle.block, label %vector.body, !llvm.loop !8

middle.block:                                     ; preds = %vector.body
  %cmp.n = icmp eq i64 %n.vec, %wide.trip.count
  br i1 %cmp.n, label %for.cond.cleanup, label %for.body.preheader12

for.body.preheader12:                             ; preds = %for.body.preheader, %middle.block
  %indvars.iv.ph = phi i64 [ 0, %for.body.preheader ], [ %n.vec, %middle.block ]
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %middle.block, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader12, %for.body
  %indvars.iv = phi i64 [ %indvars.iv.next, %for.body ], [ %indvars.iv.ph, %for.body.preheader12 ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %b, i64 %indvars.iv
  %7 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %arrayidx2 = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  %8 = load i32, ptr %arrayidx2, align 4, !tbaa !4
  %add = add nsw i32 %8, %7
  store i32 %add, ptr %arrayidx2, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !12
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @repeated(i64 noundef %n, ptr noundef writeonly captures(none) %a, ptr noundef readonly captures(none) %b) local_unnamed_addr #0 {
entry:
  %cmp6 = icmp sgt i64 %n, 0
  br i1 %cmp6, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %xtraiter = and i64 %n, 1
  %0 = icmp eq i64 %n, 1
  br i1 %0, label %for.body.epil.preheader, label %for.body.preheader.new

for.body.preheader.new:                           ; preds = %for.body.preheader
  %unroll_iter = and i64 %n, 9223372036854775806
  br label %for.body

for.cond.cleanup.loopexit.unr-lcssa:              ; preds = %for.body
  %lcmp.mod.not = icmp eq i64 %xtraiter, 0
  br i1 %lcmp.mod.not, label %for.cond.cleanup, label %for.body.epil.preheader

for.body.epil.preheader:                          ; preds = %for.cond.cleanup.loopexit.unr-lcssa, %for.body.preheader
  %i.07.epil.init = phi i64 [ 0, %for.body.preheader ], [ %inc.1, %for.cond.cleanup.loopexit.unr-lcssa ]
  %lcmp.mod8 = icmp ne i64 %xtraiter, 0
  tail call void @llvm.assume(i1 %lcmp.mod8)
  %arrayidx.epil = getelementptr inbounds nuw double, ptr %b, i64 %i.07.epil.init
  %1 = load double, ptr %arrayidx.epil, align 8, !tbaa !13
  %div5.epil = lshr i64 %i.07.epil.init, 1
  %arrayidx1.epil = getelementptr inbounds nuw double, ptr %a, i64 %div5.epil
  store double %1, ptr %arrayidx1.epil, align 8, !tbaa !13
  br label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body.epil.preheader, %for.cond.cleanup.loopexit.unr-lcssa, %entry
  ret void

for.body:                                         ; preds = %for.body, %for.body.preheader.new
  %i.07 = phi i64 [ 0, %for.body.preheader.new ], [ %inc.1, %for.body ]
  %niter = phi i64 [ 0, %for.body.preheader.new ], [ %niter.next.1, %for.body ]
  %arrayidx = getelementptr inbounds nuw double, ptr %b, i64 %i.07
  %2 = load double, ptr %arrayidx, align 8, !tbaa !13
  %div5 = lshr exact i64 %i.07, 1
  %arrayidx1 = getelementptr inbounds nuw double, ptr %a, i64 %div5
  store double %2, ptr %arrayidx1, align 8, !tbaa !13
  %3 = getelementptr inbounds nuw double, ptr %b, i64 %i.07
  %arrayidx.1 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %4 = load double, ptr %arrayidx.1, align 8, !tbaa !13
  %div5.1 = lshr exact i64 %i.07, 1
  %arrayidx1.1 = getelementptr inbounds nuw double, ptr %a, i64 %div5.1
  store double %4, ptr %arrayidx1.1, align 8, !tbaa !13
  %inc.1 = add nuw nsw i64 %i.07, 2
  %niter.next.1 = add i64 %niter, 2
  %niter.ncmp.1 = icmp eq i64 %niter.next.1, %unroll_iter
  br i1 %niter.ncmp.1, label %for.cond.cleanup.loopexit.unr-lcssa, label %for.body, !llvm.loop !15
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @from_the_third(i32 noundef %n, ptr noalias noundef captures(none) %a) local_unnamed_addr #0 {
entry:
  %cmp9 = icmp sgt i32 %n, 2
  br i1 %cmp9, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %0 = zext nneg i32 %n to i64
  %xtraiter = and i64 %0, 1
  %1 = icmp eq i32 %n, 3
  br i1 %1, label %for.body.epil.preheader, label %for.body.preheader.new

for.body.preheader.new:                           ; preds = %for.body.preheader
  %2 = and i64 %0, 2147483646
  %3 = add nsw i64 %2, -4
  br label %for.body

for.cond.cleanup.loopexit.unr-lcssa:              ; preds = %for.body
  %lcmp.mod.not = icmp eq i64 %xtraiter, 0
  br i1 %lcmp.mod.not, label %for.cond.cleanup, label %for.body.epil.preheader

for.body.epil.preheader:                          ; preds = %for.cond.cleanup.loopexit.unr-lcssa, %for.body.preheader
  %indvars.iv.epil.init = phi i64 [ 2, %for.body.preheader ], [ %indvars.iv.next.1, %for.cond.cleanup.loopexit.unr-lcssa ]
  %lcmp.mod13 = icmp ne i64 %xtraiter, 0
  tail call void @llvm.assume(i1 %lcmp.mod13)
  %arrayidx.epil = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv.epil.init
  %4 = load double, ptr %arrayidx.epil, align 8, !tbaa !13
  %mul.epil = fmul double %4, 3.000000e+00
  %5 = mul nuw nsw i64 %indvars.iv.epil.init, %0
  %6 = getelementptr double, ptr %a, i64 %5
  %arrayidx3.epil = getelementptr i8, ptr %6, i64 16
  store double %mul.epil, ptr %arrayidx3.epil, align 8, !tbaa !13
  br label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body.epil.preheader, %for.cond.cleanup.loopexit.unr-lcssa, %entry
  ret void

for.body:                                         ; preds = %for.body, %for.body.preheader.new
  %indvars.iv = phi i64 [ 2, %for.body.preheader.new ], [ %indvars.iv.next.1, %for.body ]
  %niter = phi i64 [ 0, %for.body.preheader.new ], [ %niter.next.1, %for.body ]
  %arrayidx = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv
  %7 = load double, ptr %arrayidx, align 8, !tbaa !13
  %mul = fmul double %7, 3.000000e+00
  %8 = mul nuw nsw i64 %indvars.iv, %0
  %9 = getelementptr double, ptr %a, i64 %8
  %arrayidx3 = getelementptr i8, ptr %9, i64 16
  store double %mul, ptr %arrayidx3, align 8, !tbaa !13
  %indvars.iv.next = or disjoint i64 %indvars.iv, 1
  %arrayidx.1 = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv.next
  %10 = load double, ptr %arrayidx.1, align 8, !tbaa !13
  %mul.1 = fmul double %10, 3.000000e+00
  %11 = mul nuw nsw i64 %indvars.iv.next, %0
  %12 = getelementptr double, ptr %a, i64 %11
  %arrayidx3.1 = getelementptr i8, ptr %12, i64 16
  store double %mul.1, ptr %arrayidx3.1, align 8, !tbaa !13
  %indvars.iv.next.1 = add nuw nsw i64 %indvars.iv, 2
  %niter.next.1 = add i64 %niter, 2
  %niter.ncmp.1 = icmp eq i64 %niter, %3
  br i1 %niter.ncmp.1, label %for.cond.cleanup.loopexit.unr-lcssa, label %for.body, !llvm.loop !20
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }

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
!8 = distinct !{!8, !9, !10, !11}
!9 = !{!"llvm.loop.mustprogress"}
!10 = !{!"llvm.loop.isvectorized", i32 1}
!11 = !{!"llvm.loop.unroll.runtime.disable"}
!12 = distinct !{!12, !9, !11, !10}
!13 = !{!14, !14, i64 0}
!14 = !{!"double", !6, i64 0}
!15 = distinct !{!15, !9, !16, !17, !18, !19}
!16 = !{!"llvm.loop.vectorize.width", i32 1}
!17 = !{!"llvm.loop.interleave.count", i32 1}
!18 = !{!"llvm.loop.isvectorized"}
!19 = !{!"llvm.loop.unroll.disable"}
!20 = distinct !{!20, !9, !16, !17, !18, !19}
