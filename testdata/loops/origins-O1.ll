; ModuleID = 'origins.c'
source_filename = "origins.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@table = dso_local global [500 x float] zeroinitializer, align 16
@cursor = dso_local local_unnamed_addr global ptr null, align 8

@synonym = dso_local alias [500 x float], ptr @table

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @minus_last(ptr noundef readonly captures(none) %s, i32 noundef %n) local_unnamed_addr #0 {
entry:
  %cmp5 = icmp sgt i32 %n, 0
  br i1 %cmp5, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %end = getelementptr inbounds nuw i8, ptr %s, i64 8
  %0 = load ptr, ptr %end, align 8, !tbaa !8
  %arrayidx = getelementptr inbounds i8, ptr %0, i64 -4
  %1 = load ptr, ptr %s, align 8, !tbaa !12
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
  %2 = load float, ptr %arrayidx, align 4, !tbaa !13
  %arrayidx1 = getelementptr inbounds nuw float, ptr %1, i64 %indvars.iv
  %3 = load float, ptr %arrayidx1, align 4, !tbaa !13
  %sub = fsub float %3, %2
  store float %sub, ptr %arrayidx1, align 4, !tbaa !13
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !15
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @loaded_twice(ptr noundef readonly captures(none) %planes, i32 noundef %k, i32 noundef %n, ptr noundef writeonly captures(none) initializes((0, 8)) %seen) local_unnamed_addr #0 {
entry:
  %idxprom = sext i32 %k to i64
  %arrayidx = getelementptr inbounds ptr, ptr %planes, i64 %idxprom
  %0 = load ptr, ptr %arrayidx, align 8, !tbaa !18
  %1 = load ptr, ptr %0, align 8, !tbaa !21
  store ptr null, ptr %seen, align 8, !tbaa !21
  %cmp14 = icmp sgt i32 %n, 0
  br i1 %cmp14, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %2 = load ptr, ptr %0, align 8, !tbaa !21
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
  %arrayidx3 = getelementptr inbounds nuw float, ptr %1, i64 %indvars.iv
  %3 = load float, ptr %arrayidx3, align 4, !tbaa !13
  %mul = fmul float %3, 2.000000e+00
  %4 = getelementptr inbounds nuw float, ptr %2, i64 %indvars.iv
  %arrayidx8 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store float %mul, ptr %arrayidx8, align 4, !tbaa !13
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !22
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @just_stored(ptr noundef captures(none) %p, i32 noundef %n, i32 noundef %by) local_unnamed_addr #0 {
entry:
  %tobool.not = icmp eq i32 %by, 0
  br i1 %tobool.not, label %if.end, label %if.then

if.then:                                          ; preds = %entry
  %0 = load ptr, ptr %p, align 8, !tbaa !23
  %idx.ext = sext i32 %by to i64
  %add.ptr = getelementptr inbounds float, ptr %0, i64 %idx.ext
  %next = getelementptr inbounds nuw i8, ptr %p, i64 8
  store ptr %add.ptr, ptr %next, align 8, !tbaa !25
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  %cmp12 = icmp sgt i32 %n, 0
  br i1 %cmp12, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %if.end
  %1 = load ptr, ptr %p, align 8, !tbaa !23
  %next2 = getelementptr inbounds nuw i8, ptr %p, i64 8
  %2 = load ptr, ptr %next2, align 8, !tbaa !25
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %if.end
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw float, ptr %1, i64 %indvars.iv
  %3 = load float, ptr %arrayidx, align 4, !tbaa !13
  %mul = fmul float %3, 2.000000e+00
  %arrayidx4 = getelementptr inbounds nuw float, ptr %2, i64 %indvars.iv
  store float %mul, ptr %arrayidx4, align 4, !tbaa !13
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !26
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @stored_global(i32 noundef %n) local_unnamed_addr #1 {
entry:
  store ptr getelementptr inbounds nuw (i8, ptr @table, i64 12), ptr @cursor, align 8, !tbaa !21
  %cmp6 = icmp sgt i32 %n, 0
  br i1 %cmp6, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw float, ptr @table, i64 %indvars.iv
  %0 = load float, ptr %arrayidx, align 4, !tbaa !13
  %mul = fmul float %0, 2.000000e+00
  %arrayidx2 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr @table, i64 12), i64 %indvars.iv
  store float %mul, ptr %arrayidx2, align 4, !tbaa !13
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !27
}

; Function Attrs: nounwind uwtable
define dso_local void @returned(ptr noundef %a, i32 noundef %n) local_unnamed_addr #2 {
entry:
  %call = tail call ptr @skip_header(ptr noundef %a) #6
  %cmp7 = icmp sgt i32 %n, 0
  br i1 %cmp7, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw float, ptr %call, i64 %indvars.iv
  %0 = load float, ptr %arrayidx, align 4, !tbaa !13
  %mul = fmul float %0, 2.000000e+00
  %arrayidx2 = getelementptr inbounds nuw float, ptr %a, i64 %indvars.iv
  store float %mul, ptr %arrayidx2, align 4, !tbaa !13
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !28
}

declare ptr @skip_header(ptr noundef) local_unnamed_addr #3

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @masked(ptr noundef %a, i32 noundef %n) local_unnamed_addr #4 {
entry:
  %aligned_result = tail call align 64 ptr @llvm.ptrmask.p0.i64(ptr %a, i64 -64)
  %cmp7 = icmp sgt i32 %n, 0
  br i1 %cmp7, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw float, ptr %aligned_result, i64 %indvars.iv
  %0 = load float, ptr %arrayidx, align 4, !tbaa !13
  %mul = fmul float %0, 2.000000e+00
  %arrayidx2 = getelementptr inbounds nuw float, ptr %a, i64 %indvars.iv
  store float %mul, ptr %arrayidx2, align 4, !tbaa !13
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !29
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare ptr @llvm.ptrmask.p0.i64(ptr, i64) #5

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @aliased(i32 noundef %n) local_unnamed_addr #1 {
entry:
  %cmp6 = icmp sgt i32 %n, 0
  br i1 %cmp6, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %arrayidx = getelementptr inbounds nuw float, ptr @table, i64 %indvars.iv.next
  %0 = load float, ptr %arrayidx, align 4, !tbaa !13
  %mul = fmul float %0, 2.000000e+00
  %arrayidx2 = getelementptr inbounds nuw float, ptr @table, i64 %indvars.iv
  store float %mul, ptr %arrayidx2, align 4, !tbaa !13
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !30
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @either_pair(ptr noundef captures(none) %a, ptr noundef captures(none) %b, i32 noundef %first, i32 noundef %n) local_unnamed_addr #0 {
entry:
  %tobool.not = icmp eq i32 %first, 0
  %cond = select i1 %tobool.not, ptr %b, ptr %a
  %cond6 = getelementptr inbounds nuw i8, ptr %cond, i64 4
  %cmp15 = icmp sgt i32 %n, 0
  br i1 %cmp15, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  %load_initial = load float, ptr %cond, align 4
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %store_forwarded = phi float [ %load_initial, %for.body.preheader ], [ %mul, %for.body ]
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %mul = fmul float %store_forwarded, 2.000000e+00
  %arrayidx8 = getelementptr inbounds nuw float, ptr %cond6, i64 %indvars.iv
  store float %mul, ptr %arrayidx8, align 4, !tbaa !13
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !31
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @swapped(ptr noundef captures(none) %a, ptr noundef captures(none) %b, i32 noundef %steps, i32 noundef %n) local_unnamed_addr #0 {
entry:
  %cmp23 = icmp sgt i32 %steps, 0
  br i1 %cmp23, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp221 = icmp sgt i32 %n, 0
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %a.addr.026 = phi ptr [ %a, %for.cond1.preheader.lr.ph ], [ %b.addr.024, %for.cond.cleanup3 ]
  %t.025 = phi i32 [ 0, %for.cond1.preheader.lr.ph ], [ %inc11, %for.cond.cleanup3 ]
  %b.addr.024 = phi ptr [ %b, %for.cond1.preheader.lr.ph ], [ %a.addr.026, %for.cond.cleanup3 ]
  br i1 %cmp221, label %for.body4, label %for.cond.cleanup3

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
  %inc11 = add nuw nsw i32 %t.025, 1
  %exitcond28.not = icmp eq i32 %inc11, %steps
  br i1 %exitcond28.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !32

for.body4:                                        ; preds = %for.cond1.preheader, %for.body4
  %indvars.iv = phi i64 [ %indvars.iv.next, %for.body4 ], [ 0, %for.cond1.preheader ]
  %arrayidx = getelementptr inbounds nuw float, ptr %a.addr.026, i64 %indvars.iv
  %0 = load float, ptr %arrayidx, align 4, !tbaa !13
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %arrayidx6 = getelementptr inbounds nuw float, ptr %a.addr.026, i64 %indvars.iv.next
  %1 = load float, ptr %arrayidx6, align 4, !tbaa !13
  %add7 = fadd float %0, %1
  %arrayidx9 = getelementptr inbounds nuw float, ptr %b.addr.024, i64 %indvars.iv
  store float %add7, ptr %arrayidx9, align 4, !tbaa !13
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !llvm.loop !33
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @swapped_in_memory(ptr noundef captures(none) %p, i32 noundef %steps, i32 noundef %n) local_unnamed_addr #0 {
entry:
  %cmp31 = icmp sgt i32 %steps, 0
  br i1 %cmp31, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp229 = icmp sgt i32 %n, 0
  %next12 = getelementptr inbounds nuw i8, ptr %p, i64 8
  %p.promoted = load ptr, ptr %p, align 8, !tbaa !23
  %next12.promoted = load ptr, ptr %next12, align 8, !tbaa !25
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %0 = phi ptr [ %next12.promoted, %for.cond1.preheader.lr.ph ], [ %1, %for.cond.cleanup3 ]
  %1 = phi ptr [ %p.promoted, %for.cond1.preheader.lr.ph ], [ %0, %for.cond.cleanup3 ]
  %t.032 = phi i32 [ 0, %for.cond1.preheader.lr.ph ], [ %inc16, %for.cond.cleanup3 ]
  br i1 %cmp229, label %for.body4, label %for.cond.cleanup3

for.cond.for.cond.cleanup_crit_edge:              ; preds = %for.cond.cleanup3
  store ptr %0, ptr %p, align 8, !tbaa !23
  store ptr %1, ptr %next12, align 8, !tbaa !25
  br label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond.for.cond.cleanup_crit_edge, %entry
  ret void

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
  %inc16 = add nuw nsw i32 %t.032, 1
  %exitcond36.not = icmp eq i32 %inc16, %steps
  br i1 %exitcond36.not, label %for.cond.for.cond.cleanup_crit_edge, label %for.cond1.preheader, !llvm.loop !34

for.body4:                                        ; preds = %for.cond1.preheader, %for.body4
  %indvars.iv = phi i64 [ %indvars.iv.next, %for.body4 ], [ 0, %for.cond1.preheader ]
  %arrayidx = getelementptr inbounds nuw float, ptr %1, i64 %indvars.iv
  %2 = load float, ptr %arrayidx, align 4, !tbaa !13
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %arrayidx7 = getelementptr inbounds nuw float, ptr %1, i64 %indvars.iv.next
  %3 = load float, ptr %arrayidx7, align 4, !tbaa !13
  %add8 = fadd float %2, %3
  %arrayidx10 = getelementptr inbounds nuw float, ptr %0, i64 %indvars.iv
  store float %add8, ptr %arrayidx10, align 4, !tbaa !13
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !llvm.loop !35
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @two_strides(ptr noundef captures(none) %a, i64 noundef %k, i64 noundef %l, i32 noundef %n) local_unnamed_addr #4 {
entry:
  %cmp9 = icmp sgt i32 %n, 0
  br i1 %cmp9, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %mul = mul nsw i64 %l, %indvars.iv
  %arrayidx = getelementptr inbounds float, ptr %a, i64 %mul
  %0 = load float, ptr %arrayidx, align 4, !tbaa !13
  %mul1 = fmul float %0, 2.000000e+00
  %mul3 = mul nsw i64 %k, %indvars.iv
  %arrayidx4 = getelementptr inbounds float, ptr %a, i64 %mul3
  store float %mul1, ptr %arrayidx4, align 4, !tbaa !13
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !36
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @beyond_the_step(ptr noundef captures(none) %a, i32 noundef %k, i32 noundef %n) local_unnamed_addr #4 {
entry:
  %cmp8 = icmp sgt i32 %n, 0
  br i1 %cmp8, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %div10 = lshr i32 %n, 1
  %idxprom = zext nneg i32 %div10 to i64
  %arrayidx = getelementptr inbounds nuw float, ptr %a, i64 %idxprom
  %0 = sext i32 %k to i64
  %1 = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
  %2 = load float, ptr %arrayidx, align 4, !tbaa !13
  %add = fadd float %2, 1.000000e+00
  %arrayidx2 = getelementptr inbounds float, ptr %a, i64 %indvars.iv
  store float %add, ptr %arrayidx2, align 4, !tbaa !13
  %indvars.iv.next = add nsw i64 %indvars.iv, %0
  %cmp = icmp slt i64 %indvars.iv.next, %1
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !37
}

attributes #0 = { nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nounwind }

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
!8 = !{!9, !10, i64 8}
!9 = !{!"span", !10, i64 0, !10, i64 8}
!10 = !{!"p1 float", !11, i64 0}
!11 = !{!"any pointer", !6, i64 0}
!12 = !{!9, !10, i64 0}
!13 = !{!14, !14, i64 0}
!14 = !{!"float", !6, i64 0}
!15 = distinct !{!15, !16, !17}
!16 = !{!"llvm.loop.mustprogress"}
!17 = !{!"llvm.loop.unroll.disable"}
!18 = !{!19, !19, i64 0}
!19 = !{!"p2 float", !20, i64 0}
!20 = !{!"any p2 pointer", !11, i64 0}
!21 = !{!10, !10, i64 0}
!22 = distinct !{!22, !16, !17}
!23 = !{!24, !10, i64 0}
!24 = !{!"pair", !10, i64 0, !10, i64 8}
!25 = !{!24, !10, i64 8}
!26 = distinct !{!26, !16, !17}
!27 = distinct !{!27, !16, !17}
!28 = distinct !{!28, !16, !17}
!29 = distinct !{!29, !16, !17}
!30 = distinct !{!30, !16, !17}
!31 = distinct !{!31, !16, !17}
!32 = distinct !{!32, !16, !17}
!33 = distinct !{!33, !16, !17}
!34 = distinct !{!34, !16, !17}
!35 = distinct !{!35, !16, !17}
!36 = distinct !{!36, !16, !17}
!37 = distinct !{!37, !16, !17}
