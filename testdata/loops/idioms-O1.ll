; ModuleID = 'idioms.c'
source_filename = "idioms.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: read) uwtable
define dso_local zeroext i1 @all_above(i32 noundef %n, ptr noundef readonly captures(none) %a) local_unnamed_addr #0 {
entry:
  %cmp8 = icmp sgt i32 %n, 0
  br i1 %cmp8, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  %all.0.lcssa = phi i1 [ true, %entry ], [ %and7, %for.body ]
  ret i1 %all.0.lcssa

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %all.09 = phi i1 [ true, %for.body.preheader ], [ %and7, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %cmp1 = icmp sgt i32 %0, 3
  %and7 = and i1 %all.09, %cmp1
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !8
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: read) uwtable
define dso_local zeroext i1 @any_negative(i32 noundef %n, ptr noundef readonly captures(none) %a) local_unnamed_addr #0 {
entry:
  %cmp7 = icmp sgt i32 %n, 0
  br i1 %cmp7, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  %any.0.lcssa = phi i1 [ false, %entry ], [ %tobool, %for.body ]
  ret i1 %any.0.lcssa

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %any.08 = phi i1 [ false, %for.body.preheader ], [ %tobool, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %.lobit = lshr i32 %0, 31
  %conv2 = zext i1 %any.08 to i32
  %or = or i32 %.lobit, %conv2
  %tobool = icmp ne i32 %or, 0
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !11
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: read) uwtable
define dso_local zeroext i1 @truth_of_sum(i32 noundef %n, ptr noundef readonly captures(none) %a) local_unnamed_addr #0 {
entry:
  %cmp5 = icmp sgt i32 %n, 0
  br i1 %cmp5, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  %some.0.lcssa = phi i1 [ false, %entry ], [ %tobool, %for.body ]
  ret i1 %some.0.lcssa

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %some.06 = phi i1 [ false, %for.body.preheader ], [ %tobool, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %conv.neg = sext i1 %some.06 to i32
  %tobool = icmp ne i32 %0, %conv.neg
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !12
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: read) uwtable
define dso_local range(i32 0, 2) i32 @contains(i32 noundef %n, ptr noundef readonly captures(none) %a) local_unnamed_addr #0 {
entry:
  %cmp4 = icmp sgt i32 %n, 0
  br i1 %cmp4, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  %found.0.lcssa = phi i32 [ 0, %entry ], [ %spec.select, %for.body ]
  ret i32 %found.0.lcssa

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %found.05 = phi i32 [ 0, %for.body.preheader ], [ %spec.select, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %cmp1 = icmp eq i32 %0, 7
  %spec.select = select i1 %cmp1, i32 1, i32 %found.05
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !13
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: read) uwtable
define dso_local range(i32 0, 2) i32 @last_switch(i32 noundef %n, ptr noundef readonly captures(none) %on, ptr noundef readonly captures(none) %off) local_unnamed_addr #0 {
entry:
  %cmp9 = icmp sgt i32 %n, 0
  br i1 %cmp9, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  %state.0.lcssa = phi i32 [ 0, %entry ], [ %state.2, %for.body ]
  ret i32 %state.0.lcssa

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %state.010 = phi i32 [ 0, %for.body.preheader ], [ %state.2, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %on, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %tobool.not = icmp eq i32 %0, 0
  %spec.select = select i1 %tobool.not, i32 %state.010, i32 1
  %arrayidx2 = getelementptr inbounds nuw i32, ptr %off, i64 %indvars.iv
  %1 = load i32, ptr %arrayidx2, align 4, !tbaa !4
  %tobool3.not = icmp eq i32 %1, 0
  %state.2 = select i1 %tobool3.not, i32 %spec.select, i32 0
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !14
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: read) uwtable
define dso_local i32 @set_or_merge(i32 noundef %n, ptr noundef readonly captures(none) %a, ptr noundef readonly captures(none) %b) local_unnamed_addr #0 {
entry:
  %cmp7 = icmp sgt i32 %n, 0
  br i1 %cmp7, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  %bits.0.lcssa = phi i32 [ 0, %entry ], [ %or, %for.body ]
  ret i32 %bits.0.lcssa

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %bits.08 = phi i32 [ 0, %for.body.preheader ], [ %or, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %tobool.not = icmp eq i32 %0, 0
  %spec.select = select i1 %tobool.not, i32 %bits.08, i32 1
  %arrayidx2 = getelementptr inbounds nuw i32, ptr %b, i64 %indvars.iv
  %1 = load i32, ptr %arrayidx2, align 4, !tbaa !4
  %or = or i32 %spec.select, %1
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !15
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @interleave(i32 noundef %n, ptr noundef writeonly captures(none) %a, ptr noundef readonly captures(none) %b) local_unnamed_addr #2 {
entry:
  %cmp15 = icmp sgt i32 %n, 0
  br i1 %cmp15, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw float, ptr %b, i64 %indvars.iv
  %0 = load float, ptr %arrayidx, align 4, !tbaa !16
  %indvars.iv.tr = trunc i64 %indvars.iv to i32
  %1 = shl i32 %indvars.iv.tr, 1
  %idxprom1 = sext i32 %1 to i64
  %arrayidx2 = getelementptr inbounds float, ptr %a, i64 %idxprom1
  store float %0, ptr %arrayidx2, align 4, !tbaa !16
  %2 = load float, ptr %arrayidx, align 4, !tbaa !16
  %fneg = fneg float %2
  %arrayidx7 = getelementptr i8, ptr %arrayidx2, i64 4
  store float %fneg, ptr %arrayidx7, align 4, !tbaa !16
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !18
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: write) uwtable
define dso_local void @running_index(i32 noundef %n, i32 noundef %m, ptr noundef writeonly captures(none) %a) local_unnamed_addr #3 {
entry:
  %cmp27 = icmp sgt i32 %n, 0
  br i1 %cmp27, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp224 = icmp sgt i32 %m, 0
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %i.029 = phi i32 [ 0, %for.cond1.preheader.lr.ph ], [ %inc14, %for.cond.cleanup3 ]
  %at.028 = phi i32 [ 0, %for.cond1.preheader.lr.ph ], [ %at.1.lcssa, %for.cond.cleanup3 ]
  br i1 %cmp224, label %for.cond5.preheader, label %for.cond.cleanup3

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void

for.cond5.preheader:                              ; preds = %for.cond1.preheader, %for.cond.cleanup7
  %j.026 = phi i32 [ %inc11, %for.cond.cleanup7 ], [ 0, %for.cond1.preheader ]
  %at.125 = phi i32 [ %1, %for.cond.cleanup7 ], [ %at.028, %for.cond1.preheader ]
  %0 = sext i32 %at.125 to i64
  br label %for.body8

for.cond.cleanup3:                                ; preds = %for.cond.cleanup7, %for.cond1.preheader
  %at.1.lcssa = phi i32 [ %at.028, %for.cond1.preheader ], [ %1, %for.cond.cleanup7 ]
  %inc14 = add nuw nsw i32 %i.029, 1
  %exitcond32.not = icmp eq i32 %inc14, %n
  br i1 %exitcond32.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !19

for.cond.cleanup7:                                ; preds = %for.body8
  %1 = trunc nsw i64 %indvars.iv.next to i32
  %inc11 = add nuw nsw i32 %j.026, 1
  %exitcond31.not = icmp eq i32 %inc11, %m
  br i1 %exitcond31.not, label %for.cond.cleanup3, label %for.cond5.preheader, !llvm.loop !20

for.body8:                                        ; preds = %for.cond5.preheader, %for.body8
  %indvars.iv = phi i64 [ %0, %for.cond5.preheader ], [ %indvars.iv.next, %for.body8 ]
  %k.023 = phi i32 [ 0, %for.cond5.preheader ], [ %inc9, %for.body8 ]
  %mul = mul nuw nsw i32 %k.023, %j.026
  %add = add nuw nsw i32 %mul, %i.029
  %conv = uitofp nneg i32 %add to float
  %indvars.iv.next = add nsw i64 %indvars.iv, 1
  %arrayidx = getelementptr inbounds float, ptr %a, i64 %indvars.iv
  store float %conv, ptr %arrayidx, align 4, !tbaa !16
  %inc9 = add nuw nsw i32 %k.023, 1
  %exitcond.not = icmp eq i32 %inc9, 20
  br i1 %exitcond.not, label %for.cond.cleanup7, label %for.body8, !llvm.loop !21
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: write) uwtable
define dso_local void @running_pointer(i64 noundef %n, i64 noundef %m, ptr noundef writeonly captures(none) %a) local_unnamed_addr #3 {
entry:
  %cmp15.not = icmp eq i64 %n, 0
  br i1 %cmp15.not, label %for.cond.cleanup, label %for.cond1.preheader.lr.ph

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp212.not = icmp eq i64 %m, 0
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %i.017 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %inc6, %for.cond.cleanup3 ]
  %a.addr.016 = phi ptr [ %a, %for.cond1.preheader.lr.ph ], [ %a.addr.1.lcssa, %for.cond.cleanup3 ]
  br i1 %cmp212.not, label %for.cond.cleanup3, label %for.body4

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
  %a.addr.1.lcssa = phi ptr [ %a.addr.016, %for.cond1.preheader ], [ %incdec.ptr, %for.body4 ]
  %inc6 = add nuw i64 %i.017, 1
  %exitcond18.not = icmp eq i64 %inc6, %n
  br i1 %exitcond18.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !22

for.body4:                                        ; preds = %for.cond1.preheader, %for.body4
  %j.014 = phi i64 [ %inc, %for.body4 ], [ 0, %for.cond1.preheader ]
  %a.addr.113 = phi ptr [ %incdec.ptr, %for.body4 ], [ %a.addr.016, %for.cond1.preheader ]
  %mul = mul i64 %j.014, %i.017
  %conv = uitofp i64 %mul to float
  %incdec.ptr = getelementptr inbounds nuw i8, ptr %a.addr.113, i64 4
  store float %conv, ptr %a.addr.113, align 4, !tbaa !16
  %inc = add nuw i64 %j.014, 1
  %exitcond.not = icmp eq i64 %inc, %m
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !llvm.loop !23
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @running_by_data(i32 noundef %n, ptr noundef readonly captures(none) %lengths, ptr noundef writeonly captures(none) %a) local_unnamed_addr #2 {
entry:
  %cmp16 = icmp sgt i32 %n, 0
  br i1 %cmp16, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.cond.cleanup3
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.cond.cleanup3 ]
  %a.addr.018 = phi ptr [ %a, %for.body.preheader ], [ %a.addr.1.lcssa, %for.cond.cleanup3 ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %lengths, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %cmp213 = icmp sgt i32 %0, 0
  br i1 %cmp213, label %for.body4.preheader, label %for.cond.cleanup3

for.body4.preheader:                              ; preds = %for.body
  %1 = trunc nuw nsw i64 %indvars.iv to i32
  br label %for.body4

for.cond.cleanup3:                                ; preds = %for.body4, %for.body
  %a.addr.1.lcssa = phi ptr [ %a.addr.018, %for.body ], [ %incdec.ptr, %for.body4 ]
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond20.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond20.not, label %for.cond.cleanup, label %for.body, !llvm.loop !24

for.body4:                                        ; preds = %for.body4.preheader, %for.body4
  %a.addr.115 = phi ptr [ %incdec.ptr, %for.body4 ], [ %a.addr.018, %for.body4.preheader ]
  %j.014 = phi i32 [ %inc, %for.body4 ], [ 0, %for.body4.preheader ]
  %mul = mul nuw nsw i32 %j.014, %1
  %conv = uitofp nneg i32 %mul to float
  %incdec.ptr = getelementptr inbounds nuw i8, ptr %a.addr.115, i64 4
  store float %conv, ptr %a.addr.115, align 4, !tbaa !16
  %inc = add nuw nsw i32 %j.014, 1
  %exitcond.not = icmp eq i32 %inc, %0
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !llvm.loop !25
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: write) uwtable
define dso_local void @running_back(i32 noundef %n, i32 noundef %m, ptr noundef writeonly captures(none) %a) local_unnamed_addr #3 {
entry:
  %cmp17 = icmp sgt i32 %n, 0
  br i1 %cmp17, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp214 = icmp sgt i32 %m, 0
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %i.019 = phi i32 [ 0, %for.cond1.preheader.lr.ph ], [ %inc6, %for.cond.cleanup3 ]
  %a.addr.018 = phi ptr [ %a, %for.cond1.preheader.lr.ph ], [ %incdec.ptr7, %for.cond.cleanup3 ]
  br i1 %cmp214, label %for.body4, label %for.cond.cleanup3

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
  %a.addr.1.lcssa = phi ptr [ %a.addr.018, %for.cond1.preheader ], [ %incdec.ptr, %for.body4 ]
  %inc6 = add nuw nsw i32 %i.019, 1
  %incdec.ptr7 = getelementptr inbounds i8, ptr %a.addr.1.lcssa, i64 -4
  %exitcond20.not = icmp eq i32 %inc6, %n
  br i1 %exitcond20.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !26

for.body4:                                        ; preds = %for.cond1.preheader, %for.body4
  %j.016 = phi i32 [ %inc, %for.body4 ], [ 0, %for.cond1.preheader ]
  %a.addr.115 = phi ptr [ %incdec.ptr, %for.body4 ], [ %a.addr.018, %for.cond1.preheader ]
  %mul = mul nuw nsw i32 %j.016, %i.019
  %conv = uitofp nneg i32 %mul to float
  %incdec.ptr = getelementptr inbounds nuw i8, ptr %a.addr.115, i64 4
  store float %conv, ptr %a.addr.115, align 4, !tbaa !16
  %inc = add nuw nsw i32 %j.016, 1
  %exitcond.not = icmp eq i32 %inc, %m
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !llvm.loop !27
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @rank_one(i32 noundef %m, i32 noundef %n, ptr noundef captures(none) %a, ptr noundef readonly captures(none) %x, ptr noundef readonly captures(none) %y) local_unnamed_addr #2 {
entry:
  %cmp27 = icmp sgt i32 %n, 0
  br i1 %cmp27, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %cmp325 = icmp slt i32 %m, 1
  %0 = zext i32 %m to i64
  %wide.trip.count36 = zext nneg i32 %n to i64
  %wide.trip.count = zext nneg i32 %m to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc13, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.inc13
  %indvars.iv32 = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next33, %for.inc13 ]
  %arrayidx = getelementptr inbounds nuw double, ptr %y, i64 %indvars.iv32
  %1 = load double, ptr %arrayidx, align 8, !tbaa !28
  %cmp1 = fcmp oeq double %1, 0.000000e+00
  %brmerge = or i1 %cmp1, %cmp325
  br i1 %brmerge, label %for.inc13, label %for.body5.lr.ph

for.body5.lr.ph:                                  ; preds = %for.body
  %2 = mul nuw nsw i64 %indvars.iv32, %0
  %invariant.gep = getelementptr inbounds double, ptr %a, i64 %2
  br label %for.body5

for.body5:                                        ; preds = %for.body5.lr.ph, %for.body5
  %indvars.iv = phi i64 [ 0, %for.body5.lr.ph ], [ %indvars.iv.next, %for.body5 ]
  %arrayidx7 = getelementptr inbounds nuw double, ptr %x, i64 %indvars.iv
  %3 = load double, ptr %arrayidx7, align 8, !tbaa !28
  %4 = load double, ptr %arrayidx, align 8, !tbaa !28
  %gep = getelementptr inbounds double, ptr %invariant.gep, i64 %indvars.iv
  %5 = load double, ptr %gep, align 8, !tbaa !28
  %6 = tail call double @llvm.fmuladd.f64(double %3, double %4, double %5)
  store double %6, ptr %gep, align 8, !tbaa !28
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.inc13, label %for.body5, !llvm.loop !30

for.inc13:                                        ; preds = %for.body5, %for.body
  %indvars.iv.next33 = add nuw nsw i64 %indvars.iv32, 1
  %exitcond37.not = icmp eq i64 %indvars.iv.next33, %wide.trip.count36
  br i1 %exitcond37.not, label %for.cond.cleanup, label %for.body, !llvm.loop !31
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #4

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @rows_overlap(i32 noundef %m, i32 noundef %n, ptr noundef writeonly captures(none) %a, ptr noundef readonly captures(none) %y) local_unnamed_addr #2 {
entry:
  %cmp23 = icmp sgt i32 %n, 0
  br i1 %cmp23, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %cmp3.not21 = icmp slt i32 %m, 0
  %0 = add i32 %m, 1
  %1 = zext i32 %m to i64
  %wide.trip.count32 = zext nneg i32 %n to i64
  %wide.trip.count = zext i32 %0 to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc10, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.inc10
  %indvars.iv28 = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next29, %for.inc10 ]
  %arrayidx = getelementptr inbounds nuw double, ptr %y, i64 %indvars.iv28
  %2 = load double, ptr %arrayidx, align 8, !tbaa !28
  %cmp1 = fcmp oeq double %2, 0.000000e+00
  %brmerge = or i1 %cmp1, %cmp3.not21
  br i1 %brmerge, label %for.inc10, label %for.body5.lr.ph

for.body5.lr.ph:                                  ; preds = %for.body
  %3 = mul nuw nsw i64 %indvars.iv28, %1
  %invariant.gep = getelementptr inbounds double, ptr %a, i64 %3
  br label %for.body5

for.body5:                                        ; preds = %for.body5.lr.ph, %for.body5
  %indvars.iv = phi i64 [ 0, %for.body5.lr.ph ], [ %indvars.iv.next, %for.body5 ]
  %4 = load double, ptr %arrayidx, align 8, !tbaa !28
  %gep = getelementptr inbounds double, ptr %invariant.gep, i64 %indvars.iv
  store double %4, ptr %gep, align 8, !tbaa !28
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.inc10, label %for.body5, !llvm.loop !32

for.inc10:                                        ; preds = %for.body5, %for.body
  %indvars.iv.next29 = add nuw nsw i64 %indvars.iv28, 1
  %exitcond33.not = icmp eq i64 %indvars.iv.next29, %wide.trip.count32
  br i1 %exitcond33.not, label %for.cond.cleanup, label %for.body, !llvm.loop !33
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @stale_scratch(i32 noundef %n, ptr noalias noundef writeonly captures(none) %out, ptr noalias noundef readonly captures(none) %y) local_unnamed_addr #2 {
entry:
  %scratch = alloca [40 x double], align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %scratch) #6
  %cmp29 = icmp sgt i32 %n, 0
  br i1 %cmp29, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %if.end, %entry
  call void @llvm.lifetime.end.p0(ptr nonnull %scratch) #6
  ret void

for.body:                                         ; preds = %for.body.preheader, %if.end
  %indvars.iv32 = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next33, %if.end ]
  %cmp1 = icmp eq i64 %indvars.iv32, 0
  br i1 %cmp1, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %arrayidx = getelementptr inbounds nuw double, ptr %y, i64 %indvars.iv32
  %0 = load double, ptr %arrayidx, align 8, !tbaa !28
  %cmp2 = fcmp une double %0, 0.000000e+00
  br i1 %cmp2, label %if.then, label %if.end

if.then:                                          ; preds = %lor.lhs.false, %for.body
  %arrayidx8 = getelementptr inbounds nuw double, ptr %y, i64 %indvars.iv32
  %1 = load double, ptr %arrayidx8, align 8, !tbaa !28
  br label %for.body6

for.body6:                                        ; preds = %if.then, %for.body6
  %indvars.iv = phi i64 [ 0, %if.then ], [ %indvars.iv.next, %for.body6 ]
  %2 = trunc nuw nsw i64 %indvars.iv to i32
  %conv = uitofp nneg i32 %2 to double
  %mul = fmul double %1, %conv
  %arrayidx10 = getelementptr inbounds nuw double, ptr %scratch, i64 %indvars.iv
  store double %mul, ptr %arrayidx10, align 8, !tbaa !28
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, 40
  br i1 %exitcond.not, label %if.end, label %for.body6, !llvm.loop !34

if.end:                                           ; preds = %for.body6, %lor.lhs.false
  %and = and i64 %indvars.iv32, 31
  %arrayidx12 = getelementptr inbounds nuw double, ptr %scratch, i64 %and
  %3 = load double, ptr %arrayidx12, align 8, !tbaa !28
  %arrayidx14 = getelementptr inbounds nuw double, ptr %out, i64 %indvars.iv32
  store double %3, ptr %arrayidx14, align 8, !tbaa !28
  %indvars.iv.next33 = add nuw nsw i64 %indvars.iv32, 1
  %exitcond35.not = icmp eq i64 %indvars.iv.next33, %wide.trip.count
  br i1 %exitcond35.not, label %for.cond.cleanup, label %for.body, !llvm.loop !35
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @masked_rows(i32 noundef %n, ptr noundef writeonly captures(none) %a, ptr noundef readonly captures(none) %y) local_unnamed_addr #2 {
entry:
  %cmp21 = icmp sgt i32 %n, 0
  br i1 %cmp21, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc10, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.inc10
  %indvars.iv25 = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next26, %for.inc10 ]
  %arrayidx = getelementptr inbounds nuw double, ptr %y, i64 %indvars.iv25
  %0 = load double, ptr %arrayidx, align 8, !tbaa !28
  %cmp1 = fcmp une double %0, 0.000000e+00
  br i1 %cmp1, label %for.cond2.preheader, label %for.inc10

for.cond2.preheader:                              ; preds = %for.body
  %1 = shl i64 %indvars.iv25, 6
  %2 = and i64 %1, 4294967232
  %invariant.gep = getelementptr inbounds double, ptr %a, i64 %2
  br label %for.body5

for.body5:                                        ; preds = %for.cond2.preheader, %for.body5
  %indvars.iv = phi i64 [ 0, %for.cond2.preheader ], [ %indvars.iv.next, %for.body5 ]
  %3 = load double, ptr %arrayidx, align 8, !tbaa !28
  %gep = getelementptr inbounds double, ptr %invariant.gep, i64 %indvars.iv
  store double %3, ptr %gep, align 8, !tbaa !28
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, 64
  br i1 %exitcond.not, label %for.inc10, label %for.body5, !llvm.loop !36

for.inc10:                                        ; preds = %for.body5, %for.body
  %indvars.iv.next26 = add nuw nsw i64 %indvars.iv25, 1
  %exitcond29.not = icmp eq i64 %indvars.iv.next26, %wide.trip.count
  br i1 %exitcond29.not, label %for.cond.cleanup, label %for.body, !llvm.loop !37
}

; Function Attrs: nounwind uwtable
define dso_local void @rotate(i32 noundef %n, ptr noundef captures(none) %z, double noundef %by.coerce0, double noundef %by.coerce1) local_unnamed_addr #5 {
entry:
  %cmp6 = icmp sgt i32 %n, 0
  br i1 %cmp6, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %complex_mul_cont, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %complex_mul_cont
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %complex_mul_cont ]
  %arrayidx = getelementptr inbounds nuw { double, double }, ptr %z, i64 %indvars.iv
  %arrayidx.real = load double, ptr %arrayidx, align 8
  %arrayidx.imagp = getelementptr inbounds nuw i8, ptr %arrayidx, i64 8
  %arrayidx.imag = load double, ptr %arrayidx.imagp, align 8
  %mul_ac = fmul double %by.coerce0, %arrayidx.real
  %mul_bd = fmul double %by.coerce1, %arrayidx.imag
  %mul_ad = fmul double %by.coerce1, %arrayidx.real
  %mul_bc = fmul double %by.coerce0, %arrayidx.imag
  %mul_r = fsub double %mul_ac, %mul_bd
  %mul_i = fadd double %mul_ad, %mul_bc
  %isnan_cmp = fcmp uno double %mul_r, 0.000000e+00
  br i1 %isnan_cmp, label %complex_mul_imag_nan, label %complex_mul_cont, !prof !38

complex_mul_imag_nan:                             ; preds = %for.body
  %isnan_cmp1 = fcmp uno double %mul_i, 0.000000e+00
  br i1 %isnan_cmp1, label %complex_mul_libcall, label %complex_mul_cont, !prof !38

complex_mul_libcall:                              ; preds = %complex_mul_imag_nan
  %call = tail call { double, double } @__muldc3(double noundef %arrayidx.real, double noundef %arrayidx.imag, double noundef %by.coerce0, double noundef %by.coerce1) #6
  %0 = extractvalue { double, double } %call, 0
  %1 = extractvalue { double, double } %call, 1
  br label %complex_mul_cont

complex_mul_cont:                                 ; preds = %complex_mul_libcall, %complex_mul_imag_nan, %for.body
  %real_mul_phi = phi double [ %mul_r, %for.body ], [ %mul_r, %complex_mul_imag_nan ], [ %0, %complex_mul_libcall ]
  %imag_mul_phi = phi double [ %mul_i, %for.body ], [ %mul_i, %complex_mul_imag_nan ], [ %1, %complex_mul_libcall ]
  store double %real_mul_phi, ptr %arrayidx, align 8
  store double %imag_mul_phi, ptr %arrayidx.imagp, align 8
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !39
}

declare { double, double } @__muldc3(double, double, double, double) local_unnamed_addr

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @byte_stride(i64 noundef %n, ptr noundef captures(none) %pairs, i64 noundef %stride) local_unnamed_addr #2 {
entry:
  %cmp9 = icmp sgt i64 %n, 0
  br i1 %cmp9, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %entry, %for.body
  %i.010 = phi i64 [ %inc, %for.body ], [ 0, %entry ]
  %mul = mul nsw i64 %i.010, %stride
  %add.ptr = getelementptr inbounds i8, ptr %pairs, i64 %mul
  %add.ptr1 = getelementptr inbounds nuw i8, ptr %add.ptr, i64 4
  %0 = load float, ptr %add.ptr1, align 4, !tbaa !16
  %1 = load float, ptr %add.ptr, align 4, !tbaa !16
  %add = fadd float %0, %1
  store float %add, ptr %add.ptr, align 4, !tbaa !16
  %inc = add nuw nsw i64 %i.010, 1
  %exitcond.not = icmp eq i64 %inc, %n
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !40
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nofree norecurse nosync nounwind memory(argmem: write) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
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
!8 = distinct !{!8, !9, !10}
!9 = !{!"llvm.loop.mustprogress"}
!10 = !{!"llvm.loop.unroll.disable"}
!11 = distinct !{!11, !9, !10}
!12 = distinct !{!12, !9, !10}
!13 = distinct !{!13, !9, !10}
!14 = distinct !{!14, !9, !10}
!15 = distinct !{!15, !9, !10}
!16 = !{!17, !17, i64 0}
!17 = !{!"float", !6, i64 0}
!18 = distinct !{!18, !9, !10}
!19 = distinct !{!19, !9, !10}
!20 = distinct !{!20, !9, !10}
!21 = distinct !{!21, !9, !10}
!22 = distinct !{!22, !9, !10}
!23 = distinct !{!23, !9, !10}
!24 = distinct !{!24, !9, !10}
!25 = distinct !{!25, !9, !10}
!26 = distinct !{!26, !9, !10}
!27 = distinct !{!27, !9, !10}
!28 = !{!29, !29, i64 0}
!29 = !{!"double", !6, i64 0}
!30 = distinct !{!30, !9, !10}
!31 = distinct !{!31, !9, !10}
!32 = distinct !{!32, !9, !10}
!33 = distinct !{!33, !9, !10}
!34 = distinct !{!34, !9, !10}
!35 = distinct !{!35, !9, !10}
!36 = distinct !{!36, !9, !10}
!37 = distinct !{!37, !9, !10}
!38 = !{!"branch_weights", i32 1, i32 1048575}
!39 = distinct !{!39, !9, !10}
!40 = distinct !{!40, !9, !10}
