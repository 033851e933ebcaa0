; ModuleID = 'examples.c'
source_filename = "examples.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@cube = dso_local local_unnamed_addr global [3 x [30 x [30 x float]]] zeroinitializer, align 16

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @copy_row(i64 noundef %w, i64 noundef %from, i64 noundef %to, ptr noundef captures(none) %a) local_unnamed_addr #0 {
entry:
  %cmp11 = icmp sgt i64 %w, 0
  br i1 %cmp11, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %mul = mul nsw i64 %from, %w
  %0 = getelementptr float, ptr %a, i64 %mul
  %mul2 = mul nsw i64 %to, %w
  %1 = getelementptr float, ptr %a, i64 %mul2
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %x.012 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %for.body ]
  %arrayidx = getelementptr float, ptr %0, i64 %x.012
  %2 = load float, ptr %arrayidx, align 4, !tbaa !8
  %add1 = fadd float %2, 1.000000e+00
  %arrayidx4 = getelementptr float, ptr %1, i64 %x.012
  store float %add1, ptr %arrayidx4, align 4, !tbaa !8
  %inc = add nuw nsw i64 %x.012, 1
  %exitcond.not = icmp eq i64 %inc, %w
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !10
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @copy_long_row(i64 noundef %w, i64 noundef %from, i64 noundef %to, ptr noundef captures(none) %a) local_unnamed_addr #0 {
entry:
  %cmp.not11 = icmp slt i64 %w, 0
  br i1 %cmp.not11, label %for.cond.cleanup, label %for.body.lr.ph

for.body.lr.ph:                                   ; preds = %entry
  %mul = mul nsw i64 %from, %w
  %0 = getelementptr float, ptr %a, i64 %mul
  %mul2 = mul nsw i64 %to, %w
  %1 = getelementptr float, ptr %a, i64 %mul2
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %x.012 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %for.body ]
  %arrayidx = getelementptr float, ptr %0, i64 %x.012
  %2 = load float, ptr %arrayidx, align 4, !tbaa !8
  %add1 = fadd float %2, 1.000000e+00
  %arrayidx4 = getelementptr float, ptr %1, i64 %x.012
  store float %add1, ptr %arrayidx4, align 4, !tbaa !8
  %inc = add nuw i64 %x.012, 1
  %exitcond.not = icmp eq i64 %x.012, %w
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !13
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @fold(i32 noundef %n, ptr noundef captures(none) %a) local_unnamed_addr #0 {
entry:
  %shr = ashr i32 %n, 2
  %cmp10 = icmp sgt i32 %shr, 0
  br i1 %cmp10, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %shr1 = ashr i32 %n, 1
  %0 = sext i32 %shr1 to i64
  %wide.trip.count = zext nneg i32 %shr to i64
  %invariant.gep = getelementptr float, ptr %a, i64 %0
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
  %gep = getelementptr float, ptr %invariant.gep, i64 %indvars.iv
  %1 = load float, ptr %gep, align 4, !tbaa !8
  %arrayidx3 = getelementptr inbounds nuw float, ptr %a, i64 %indvars.iv
  %2 = load float, ptr %arrayidx3, align 4, !tbaa !8
  %add4 = fadd float %1, %2
  store float %add4, ptr %arrayidx3, align 4, !tbaa !8
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !14
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @fold_too_far(i32 noundef %n, ptr noundef captures(none) %a) local_unnamed_addr #0 {
entry:
  %shr = ashr i32 %n, 1
  %cmp10 = icmp sgt i32 %shr, 0
  br i1 %cmp10, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %shr1 = ashr i32 %n, 2
  %0 = sext i32 %shr1 to i64
  %wide.trip.count = zext nneg i32 %shr to i64
  %invariant.gep = getelementptr float, ptr %a, i64 %0
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
  %gep = getelementptr float, ptr %invariant.gep, i64 %indvars.iv
  %1 = load float, ptr %gep, align 4, !tbaa !8
  %arrayidx3 = getelementptr inbounds nuw float, ptr %a, i64 %indvars.iv
  %2 = load float, ptr %arrayidx3, align 4, !tbaa !8
  %add4 = fadd float %1, %2
  store float %add4, ptr %arrayidx3, align 4, !tbaa !8
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !15
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @butterfly(i32 noundef %level, ptr noundef captures(none) %a) local_unnamed_addr #0 {
entry:
  %cmp9.not = icmp eq i32 %level, 31
  br i1 %cmp9.not, label %for.cond.cleanup, label %for.body.lr.ph

for.body.lr.ph:                                   ; preds = %entry
  %shl = shl nuw i32 1, %level
  %shl1 = shl nuw i32 3, %level
  %0 = sext i32 %shl1 to i64
  %smax = tail call i32 @llvm.smax.i32(i32 %shl, i32 1)
  %wide.trip.count = zext nneg i32 %smax to i64
  %invariant.gep = getelementptr float, ptr %a, i64 %0
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw float, ptr %a, i64 %indvars.iv
  %1 = load float, ptr %arrayidx, align 4, !tbaa !8
  %mul = fmul float %1, 2.000000e+00
  %gep = getelementptr float, ptr %invariant.gep, i64 %indvars.iv
  store float %mul, ptr %gep, align 4, !tbaa !8
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !16
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @append(ptr noundef readonly captures(none) %s, ptr noalias noundef captures(none) %a) local_unnamed_addr #0 {
entry:
  %0 = load i64, ptr %s, align 8, !tbaa !17
  %cmp9 = icmp sgt i64 %0, 0
  br i1 %cmp9, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %1 = getelementptr float, ptr %a, i64 %0
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %i.010 = phi i64 [ 0, %for.body.lr.ph ], [ %inc, %for.body ]
  %arrayidx = getelementptr inbounds nuw float, ptr %a, i64 %i.010
  %2 = load float, ptr %arrayidx, align 4, !tbaa !8
  %mul = fmul float %2, 2.000000e+00
  %arrayidx3 = getelementptr float, ptr %1, i64 %i.010
  store float %mul, ptr %arrayidx3, align 4, !tbaa !8
  %inc = add nuw nsw i64 %i.010, 1
  %exitcond.not = icmp eq i64 %inc, %0
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !20
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite, inaccessiblemem: write) uwtable
define dso_local void @assumed(i32 noundef %n, i32 noundef %gap, ptr noundef captures(none) %a) local_unnamed_addr #2 {
entry:
  %cmp = icmp sle i32 %n, %gap
  tail call void @llvm.assume(i1 %cmp)
  %cmp110 = icmp sgt i32 %n, 0
  br i1 %cmp110, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %0 = sext i32 %gap to i64
  %wide.trip.count = zext nneg i32 %n to i64
  %invariant.gep = getelementptr float, ptr %a, i64 %0
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw float, ptr %a, i64 %indvars.iv
  %1 = load float, ptr %arrayidx, align 4, !tbaa !8
  %mul = fmul float %1, 2.000000e+00
  %gep = getelementptr float, ptr %invariant.gep, i64 %indvars.iv
  store float %mul, ptr %gep, align 4, !tbaa !8
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !21
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #3

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @planes_of_a_cube(i32 noundef %n) local_unnamed_addr #4 {
entry:
  %cmp23 = icmp sgt i32 %n, 0
  br i1 %cmp23, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %wide.trip.count29 = zext nneg i32 %n to i64
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv26 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next27, %for.cond.cleanup3 ]
  %arrayidx = getelementptr inbounds nuw [30 x float], ptr getelementptr inbounds nuw (i8, ptr @cube, i64 7200), i64 %indvars.iv26
  %arrayidx8 = getelementptr inbounds nuw [30 x float], ptr getelementptr inbounds nuw (i8, ptr @cube, i64 3600), i64 %indvars.iv26
  br label %for.body4

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void

for.cond.cleanup3:                                ; preds = %for.body4
  %indvars.iv.next27 = add nuw nsw i64 %indvars.iv26, 1
  %exitcond30.not = icmp eq i64 %indvars.iv.next27, %wide.trip.count29
  br i1 %exitcond30.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !22

for.body4:                                        ; preds = %for.cond1.preheader, %for.body4
  %indvars.iv = phi i64 [ 0, %for.cond1.preheader ], [ %indvars.iv.next, %for.body4 ]
  %arrayidx6 = getelementptr inbounds nuw float, ptr %arrayidx, i64 %indvars.iv
  %0 = load float, ptr %arrayidx6, align 4, !tbaa !8
  %arrayidx10 = getelementptr inbounds nuw float, ptr %arrayidx8, i64 %indvars.iv
  %1 = load float, ptr %arrayidx10, align 4, !tbaa !8
  %add = fadd float %0, %1
  store float %add, ptr %arrayidx10, align 4, !tbaa !8
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !llvm.loop !23
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @flattened() local_unnamed_addr #4 {
entry:
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body
  ret void

for.body:                                         ; preds = %entry, %for.body
  %indvars.iv = phi i64 [ 0, %entry ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw float, ptr @cube, i64 %indvars.iv
  %0 = load float, ptr %arrayidx, align 4, !tbaa !8
  %mul = fmul float %0, 2.000000e+00
  %arrayidx2 = getelementptr inbounds nuw i8, ptr %arrayidx, i64 3600
  store float %mul, ptr %arrayidx2, align 4, !tbaa !8
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, 1500
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !24
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local float @last_of_a_cube(i32 noundef %n, i32 noundef %m, i32 noundef %p) local_unnamed_addr #4 {
entry:
  %cmp40 = icmp sgt i32 %n, 0
  br i1 %cmp40, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp236 = icmp sgt i32 %m, 0
  %cmp634 = icmp sgt i32 %p, 0
  %wide.trip.count53 = zext nneg i32 %n to i64
  %wide.trip.count48 = zext nneg i32 %m to i64
  %wide.trip.count = zext nneg i32 %p to i64
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv50 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next51, %for.cond.cleanup3 ]
  %seen.041 = phi float [ 0.000000e+00, %for.cond1.preheader.lr.ph ], [ %seen.1.lcssa, %for.cond.cleanup3 ]
  br i1 %cmp236, label %for.cond5.preheader.lr.ph, label %for.cond.cleanup3

for.cond5.preheader.lr.ph:                        ; preds = %for.cond1.preheader
  %arrayidx = getelementptr inbounds nuw [30 x [30 x float]], ptr @cube, i64 %indvars.iv50
  br label %for.cond5.preheader

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  %seen.0.lcssa = phi float [ 0.000000e+00, %entry ], [ %seen.1.lcssa, %for.cond.cleanup3 ]
  ret float %seen.0.lcssa

for.cond5.preheader:                              ; preds = %for.cond5.preheader.lr.ph, %for.cond.cleanup7
  %indvars.iv45 = phi i64 [ 0, %for.cond5.preheader.lr.ph ], [ %indvars.iv.next46, %for.cond.cleanup7 ]
  %seen.137 = phi float [ %seen.041, %for.cond5.preheader.lr.ph ], [ %seen.2.lcssa, %for.cond.cleanup7 ]
  br i1 %cmp634, label %for.body8.lr.ph, label %for.cond.cleanup7

for.body8.lr.ph:                                  ; preds = %for.cond5.preheader
  %arrayidx10 = getelementptr inbounds nuw [30 x float], ptr %arrayidx, i64 %indvars.iv45
  br label %for.body8

for.cond.cleanup3:                                ; preds = %for.cond.cleanup7, %for.cond1.preheader
  %seen.1.lcssa = phi float [ %seen.041, %for.cond1.preheader ], [ %seen.2.lcssa, %for.cond.cleanup7 ]
  %indvars.iv.next51 = add nuw nsw i64 %indvars.iv50, 1
  %exitcond54.not = icmp eq i64 %indvars.iv.next51, %wide.trip.count53
  br i1 %exitcond54.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !25

for.cond.cleanup7:                                ; preds = %for.body8, %for.cond5.preheader
  %seen.2.lcssa = phi float [ %seen.137, %for.cond5.preheader ], [ %mul, %for.body8 ]
  %indvars.iv.next46 = add nuw nsw i64 %indvars.iv45, 1
  %exitcond49.not = icmp eq i64 %indvars.iv.next46, %wide.trip.count48
  br i1 %exitcond49.not, label %for.cond.cleanup3, label %for.cond5.preheader, !llvm.loop !26

for.body8:                                        ; preds = %for.body8.lr.ph, %for.body8
  %indvars.iv = phi i64 [ 0, %for.body8.lr.ph ], [ %indvars.iv.next, %for.body8 ]
  %arrayidx12 = getelementptr inbounds nuw float, ptr %arrayidx10, i64 %indvars.iv
  %0 = load float, ptr %arrayidx12, align 4, !tbaa !8
  %mul = fmul float %0, 2.000000e+00
  store float %mul, ptr %arrayidx12, align 4, !tbaa !8
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup7, label %for.body8, !llvm.loop !27
}

; Function Attrs: nofree norecurse nosync nounwind memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local float @last_of_a_ragged(i32 noundef %n, ptr noalias noundef readonly captures(none) %length) local_unnamed_addr #5 {
entry:
  %cmp19 = icmp sgt i32 %n, 0
  br i1 %cmp19, label %for.cond1.preheader.preheader, label %for.cond.cleanup

for.cond1.preheader.preheader:                    ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.preheader, %for.cond.cleanup3
  %indvars.iv = phi i64 [ 0, %for.cond1.preheader.preheader ], [ %indvars.iv.next, %for.cond.cleanup3 ]
  %seen.020 = phi float [ 0.000000e+00, %for.cond1.preheader.preheader ], [ %seen.1.lcssa, %for.cond.cleanup3 ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %length, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %cmp217 = icmp sgt i32 %0, 0
  br i1 %cmp217, label %for.cond1.for.cond.cleanup3_crit_edge, label %for.cond.cleanup3

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  %seen.0.lcssa = phi float [ 0.000000e+00, %entry ], [ %seen.1.lcssa, %for.cond.cleanup3 ]
  ret float %seen.0.lcssa

for.cond1.for.cond.cleanup3_crit_edge:            ; preds = %for.cond1.preheader
  %arrayidx6.le = getelementptr inbounds nuw [30 x float], ptr @cube, i64 %indvars.iv
  %1 = zext nneg i32 %0 to i64
  %2 = getelementptr float, ptr %arrayidx6.le, i64 %1
  %arrayidx8.le = getelementptr i8, ptr %2, i64 -4
  %3 = load float, ptr %arrayidx8.le, align 4, !tbaa !8
  br label %for.cond.cleanup3

for.cond.cleanup3:                                ; preds = %for.cond1.for.cond.cleanup3_crit_edge, %for.cond1.preheader
  %seen.1.lcssa = phi float [ %3, %for.cond1.for.cond.cleanup3_crit_edge ], [ %seen.020, %for.cond1.preheader ]
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !28
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local float @one_before_last(i32 noundef %n, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %b) local_unnamed_addr #0 {
entry:
  %cmp6 = icmp sgt i32 %n, 0
  br i1 %cmp6, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  %before.0.lcssa = phi float [ 0.000000e+00, %entry ], [ %now.07, %for.body ]
  ret float %before.0.lcssa

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %now.07 = phi float [ 0.000000e+00, %for.body.preheader ], [ %mul, %for.body ]
  %arrayidx = getelementptr inbounds nuw float, ptr %a, i64 %indvars.iv
  %0 = load float, ptr %arrayidx, align 4, !tbaa !8
  %mul = fmul float %0, 2.000000e+00
  %arrayidx2 = getelementptr inbounds nuw float, ptr %b, i64 %indvars.iv
  store float %mul, ptr %arrayidx2, align 4, !tbaa !8
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !29
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @filled_under_a_branch(i32 noundef %n, i32 noundef %m, ptr noundef captures(none) %a, ptr noalias noundef readonly captures(none) %wanted) local_unnamed_addr #0 {
entry:
  %row = alloca [32 x float], align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %row) #8
  %cmp46 = icmp sgt i32 %n, 0
  br i1 %cmp46, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %cmp242 = icmp sgt i32 %m, 0
  %cmp1344 = icmp sgt i32 %m, 0
  %0 = sext i32 %m to i64
  %wide.trip.count58 = zext nneg i32 %n to i64
  %wide.trip.count = zext nneg i32 %m to i64
  %wide.trip.count53 = zext nneg i32 %m to i64
  %1 = getelementptr float, ptr %row, i64 %0
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc26, %entry
  call void @llvm.lifetime.end.p0(ptr nonnull %row) #8
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.inc26
  %indvars.iv55 = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next56, %for.inc26 ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %wanted, i64 %indvars.iv55
  %2 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %tobool.not = icmp eq i32 %2, 0
  br i1 %tobool.not, label %for.inc26, label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.body
  br i1 %cmp242, label %for.body4.lr.ph, label %for.cond12.preheader

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %arrayidx6 = getelementptr inbounds nuw [32 x float], ptr %a, i64 %indvars.iv55
  br label %for.body4

for.cond12.preheader:                             ; preds = %for.body4, %for.cond1.preheader
  br i1 %cmp1344, label %for.body15.lr.ph, label %for.inc26

for.body15.lr.ph:                                 ; preds = %for.cond12.preheader
  %arrayidx20 = getelementptr inbounds nuw [32 x float], ptr %a, i64 %indvars.iv55
  br label %for.body15

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %indvars.iv = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
  %arrayidx8 = getelementptr inbounds nuw float, ptr %arrayidx6, i64 %indvars.iv
  %3 = load float, ptr %arrayidx8, align 4, !tbaa !8
  %mul = fmul float %3, 2.000000e+00
  %arrayidx10 = getelementptr inbounds nuw float, ptr %row, i64 %indvars.iv
  store float %mul, ptr %arrayidx10, align 4, !tbaa !8
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond12.preheader, label %for.body4, !llvm.loop !30

for.body15:                                       ; preds = %for.body15.lr.ph, %for.body15
  %indvars.iv49 = phi i64 [ 0, %for.body15.lr.ph ], [ %indvars.iv.next50, %for.body15 ]
  %4 = xor i64 %indvars.iv49, -1
  %arrayidx18 = getelementptr float, ptr %1, i64 %4
  %5 = load float, ptr %arrayidx18, align 4, !tbaa !8
  %arrayidx22 = getelementptr inbounds nuw float, ptr %arrayidx20, i64 %indvars.iv49
  store float %5, ptr %arrayidx22, align 4, !tbaa !8
  %indvars.iv.next50 = add nuw nsw i64 %indvars.iv49, 1
  %exitcond54.not = icmp eq i64 %indvars.iv.next50, %wide.trip.count53
  br i1 %exitcond54.not, label %for.inc26, label %for.body15, !llvm.loop !31

for.inc26:                                        ; preds = %for.body15, %for.cond12.preheader, %for.body
  %indvars.iv.next56 = add nuw nsw i64 %indvars.iv55, 1
  %exitcond59.not = icmp eq i64 %indvars.iv.next56, %wide.trip.count58
  br i1 %exitcond59.not, label %for.cond.cleanup, label %for.body, !llvm.loop !32
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @filled_under_another(i32 noundef %n, ptr noundef captures(none) %a, ptr noalias noundef readonly captures(none) %fill, ptr noalias noundef readonly captures(none) %use) local_unnamed_addr #0 {
entry:
  %row = alloca [32 x float], align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %row) #8
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 16 dereferenceable(128) %row, i8 0, i64 128, i1 false)
  %cmp47 = icmp sgt i32 %n, 0
  br i1 %cmp47, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc30, %entry
  call void @llvm.lifetime.end.p0(ptr nonnull %row) #8
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.inc30
  %indvars.iv55 = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next56, %for.inc30 ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %fill, i64 %indvars.iv55
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %tobool.not = icmp eq i32 %0, 0
  br i1 %tobool.not, label %if.end, label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.body
  %arrayidx6 = getelementptr inbounds nuw [32 x float], ptr %a, i64 %indvars.iv55
  br label %for.body4

for.body4:                                        ; preds = %for.cond1.preheader, %for.body4
  %indvars.iv = phi i64 [ 0, %for.cond1.preheader ], [ %indvars.iv.next, %for.body4 ]
  %arrayidx8 = getelementptr inbounds nuw float, ptr %arrayidx6, i64 %indvars.iv
  %1 = load float, ptr %arrayidx8, align 4, !tbaa !8
  %mul = fmul float %1, 2.000000e+00
  %arrayidx10 = getelementptr inbounds nuw float, ptr %row, i64 %indvars.iv
  store float %mul, ptr %arrayidx10, align 4, !tbaa !8
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, 32
  br i1 %exitcond.not, label %if.end, label %for.body4, !llvm.loop !33

if.end:                                           ; preds = %for.body4, %for.body
  %arrayidx12 = getelementptr inbounds nuw i32, ptr %use, i64 %indvars.iv55
  %2 = load i32, ptr %arrayidx12, align 4, !tbaa !4
  %tobool13.not = icmp eq i32 %2, 0
  br i1 %tobool13.not, label %for.inc30, label %for.cond16.preheader

for.cond16.preheader:                             ; preds = %if.end
  %arrayidx23 = getelementptr inbounds nuw [32 x float], ptr %a, i64 %indvars.iv55
  br label %for.body19

for.body19:                                       ; preds = %for.cond16.preheader, %for.body19
  %indvars.iv50 = phi i64 [ 0, %for.cond16.preheader ], [ %indvars.iv.next51, %for.body19 ]
  %3 = sub nuw nsw i64 31, %indvars.iv50
  %arrayidx21 = getelementptr inbounds nuw float, ptr %row, i64 %3
  %4 = load float, ptr %arrayidx21, align 4, !tbaa !8
  %add = fadd float %4, 1.000000e+00
  %arrayidx25 = getelementptr inbounds nuw float, ptr %arrayidx23, i64 %indvars.iv50
  store float %add, ptr %arrayidx25, align 4, !tbaa !8
  %indvars.iv.next51 = add nuw nsw i64 %indvars.iv50, 1
  %exitcond54.not = icmp eq i64 %indvars.iv.next51, 32
  br i1 %exitcond54.not, label %for.inc30, label %for.body19, !llvm.loop !34

for.inc30:                                        ; preds = %for.body19, %if.end
  %indvars.iv.next56 = add nuw nsw i64 %indvars.iv55, 1
  %exitcond58.not = icmp eq i64 %indvars.iv.next56, %wide.trip.count
  br i1 %exitcond58.not, label %for.cond.cleanup, label %for.body, !llvm.loop !35
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #6

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @one_condition(i32 noundef %n, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %b, ptr noalias noundef writeonly captures(none) %c) local_unnamed_addr #0 {
entry:
  %cmp25 = icmp sgt i32 %n, 0
  br i1 %cmp25, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %if.end, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %if.end
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %if.end ]
  %arrayidx = getelementptr inbounds nuw float, ptr %a, i64 %indvars.iv
  %0 = load float, ptr %arrayidx, align 4, !tbaa !8
  %cmp1 = fcmp ogt float %0, 0.000000e+00
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %div = fmul float %0, 5.000000e-01
  %arrayidx5 = getelementptr inbounds nuw float, ptr %c, i64 %indvars.iv
  store float 1.000000e+00, ptr %arrayidx5, align 4, !tbaa !8
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  %storemerge = phi float [ %div, %if.then ], [ 0.000000e+00, %for.body ]
  %arrayidx7 = getelementptr inbounds nuw float, ptr %b, i64 %indvars.iv
  store float %storemerge, ptr %arrayidx7, align 4, !tbaa !8
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !36
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @weaker_condition(i32 noundef %n, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %b) local_unnamed_addr #0 {
entry:
  %cmp19 = icmp sgt i32 %n, 0
  br i1 %cmp19, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.inc
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.inc ]
  %half.020 = phi i32 [ 0, %for.body.preheader ], [ %spec.select, %for.inc ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %cmp1 = icmp sgt i32 %0, 0
  %div18 = lshr i32 %0, 1
  %spec.select = select i1 %cmp1, i32 %div18, i32 %half.020
  %cmp6 = icmp sgt i32 %0, -1
  br i1 %cmp6, label %if.then7, label %for.inc

if.then7:                                         ; preds = %for.body
  %arrayidx9 = getelementptr inbounds nuw i32, ptr %b, i64 %indvars.iv
  store i32 %spec.select, ptr %arrayidx9, align 4, !tbaa !4
  br label %for.inc

for.inc:                                          ; preds = %for.body, %if.then7
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !37
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @set_once(i32 noundef %n, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %b) local_unnamed_addr #0 {
entry:
  %cmp12 = icmp sgt i32 %n, 0
  br i1 %cmp12, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %if.end, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %if.end
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %if.end ]
  %first.013 = phi i32 [ 0, %for.body.preheader ], [ %first.1, %if.end ]
  %cmp1 = icmp eq i64 %indvars.iv, 0
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %0 = load i32, ptr %a, align 4, !tbaa !4
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  %first.1 = phi i32 [ %0, %if.then ], [ %first.013, %for.body ]
  %arrayidx3 = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  %1 = load i32, ptr %arrayidx3, align 4, !tbaa !4
  %sub = sub nsw i32 %1, %first.1
  %arrayidx5 = getelementptr inbounds nuw i32, ptr %b, i64 %indvars.iv
  store i32 %sub, ptr %arrayidx5, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !38
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @shared_buffer(i32 noundef %n, ptr noalias noundef captures(none) %a, ptr noalias noundef captures(none) %buffer) local_unnamed_addr #0 {
entry:
  %cmp39 = icmp sgt i32 %n, 0
  br i1 %cmp39, label %for.cond1.preheader.preheader, label %for.cond.cleanup

for.cond1.preheader.preheader:                    ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.preheader, %for.cond.cleanup12
  %indvars.iv47 = phi i64 [ 0, %for.cond1.preheader.preheader ], [ %indvars.iv.next48, %for.cond.cleanup12 ]
  %arrayidx = getelementptr inbounds nuw [32 x float], ptr %a, i64 %indvars.iv47
  br label %for.body4

for.cond.cleanup:                                 ; preds = %for.cond.cleanup12, %entry
  ret void

for.cond10.preheader:                             ; preds = %for.body4
  %arrayidx17 = getelementptr inbounds nuw [32 x float], ptr %a, i64 %indvars.iv47
  br label %for.body13

for.body4:                                        ; preds = %for.cond1.preheader, %for.body4
  %indvars.iv = phi i64 [ 0, %for.cond1.preheader ], [ %indvars.iv.next, %for.body4 ]
  %arrayidx6 = getelementptr inbounds nuw float, ptr %arrayidx, i64 %indvars.iv
  %0 = load float, ptr %arrayidx6, align 4, !tbaa !8
  %mul = fmul float %0, 2.000000e+00
  %arrayidx8 = getelementptr inbounds nuw float, ptr %buffer, i64 %indvars.iv
  store float %mul, ptr %arrayidx8, align 4, !tbaa !8
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, 32
  br i1 %exitcond.not, label %for.cond10.preheader, label %for.body4, !llvm.loop !39

for.cond.cleanup12:                               ; preds = %for.body13
  %indvars.iv.next48 = add nuw nsw i64 %indvars.iv47, 1
  %exitcond50.not = icmp eq i64 %indvars.iv.next48, %wide.trip.count
  br i1 %exitcond50.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !40

for.body13:                                       ; preds = %for.cond10.preheader, %for.body13
  %indvars.iv42 = phi i64 [ 0, %for.cond10.preheader ], [ %indvars.iv.next43, %for.body13 ]
  %1 = sub nuw nsw i64 31, %indvars.iv42
  %arrayidx15 = getelementptr inbounds nuw float, ptr %buffer, i64 %1
  %2 = load float, ptr %arrayidx15, align 4, !tbaa !8
  %add = fadd float %2, 1.000000e+00
  %arrayidx19 = getelementptr inbounds nuw float, ptr %arrayidx17, i64 %indvars.iv42
  store float %add, ptr %arrayidx19, align 4, !tbaa !8
  %indvars.iv.next43 = add nuw nsw i64 %indvars.iv42, 1
  %exitcond46.not = icmp eq i64 %indvars.iv.next43, 32
  br i1 %exitcond46.not, label %for.cond.cleanup12, label %for.body13, !llvm.loop !41
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #7

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nofree norecurse nosync nounwind memory(argmem: readwrite, inaccessiblemem: write) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #4 = { nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nofree norecurse nosync nounwind memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #7 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nounwind }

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
!15 = distinct !{!15, !11, !12}
!16 = distinct !{!16, !11, !12}
!17 = !{!18, !19, i64 0}
!18 = !{!"sized", !19, i64 0}
!19 = !{!"long", !6, i64 0}
!20 = distinct !{!20, !11, !12}
!21 = distinct !{!21, !11, !12}
!22 = distinct !{!22, !11, !12}
!23 = distinct !{!23, !11, !12}
!24 = distinct !{!24, !11, !12}
!25 = distinct !{!25, !11, !12}
!26 = distinct !{!26, !11, !12}
!27 = distinct !{!27, !11, !12}
!28 = distinct !{!28, !11, !12}
!29 = distinct !{!29, !11, !12}
!30 = distinct !{!30, !11, !12}
!31 = distinct !{!31, !11, !12}
!32 = distinct !{!32, !11, !12}
!33 = distinct !{!33, !11, !12}
!34 = distinct !{!34, !11, !12}
!35 = distinct !{!35, !11, !12}
!36 = distinct !{!36, !11, !12}
!37 = distinct !{!37, !11, !12}
!38 = distinct !{!38, !11, !12}
!39 = distinct !{!39, !11, !12}
!40 = distinct !{!40, !11, !12}
!41 = distinct !{!41, !11, !12}
