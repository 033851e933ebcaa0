; ModuleID = 'kernels.c'
source_filename = "kernels.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@U = dso_local local_unnamed_addr global [32 x [32 x [32 x float]]] zeroinitializer, align 16
@V = dso_local local_unnamed_addr global [32 x [32 x [32 x float]]] zeroinitializer, align 16
@T = dso_local local_unnamed_addr global [64 x [48 x float]] zeroinitializer, align 16

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @three_point(i32 noundef %n, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %b) local_unnamed_addr #0 {
entry:
  %cmp17 = icmp sgt i32 %n, 2
  br i1 %cmp17, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %sub = add nsw i32 %n, -1
  %wide.trip.count = zext nneg i32 %sub to i64
  %.phi.trans.insert = getelementptr i8, ptr %a, i64 8
  %.pre = load double, ptr %.phi.trans.insert, align 8, !tbaa !8
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %0 = phi double [ %.pre, %for.body.preheader ], [ %3, %for.body ]
  %indvars.iv = phi i64 [ 1, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %1 = getelementptr double, ptr %a, i64 %indvars.iv
  %arrayidx = getelementptr i8, ptr %1, i64 -8
  %2 = load double, ptr %arrayidx, align 8, !tbaa !8
  %add = fadd double %2, %0
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %arrayidx6 = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv.next
  %3 = load double, ptr %arrayidx6, align 8, !tbaa !8
  %add7 = fadd double %add, %3
  %arrayidx9 = getelementptr inbounds nuw double, ptr %b, i64 %indvars.iv
  store double %add7, ptr %arrayidx9, align 8, !tbaa !8
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !10
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @previous(i32 noundef %n, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %b) local_unnamed_addr #0 {
entry:
  %cmp10 = icmp sgt i32 %n, 0
  br i1 %cmp10, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %last.011 = phi i32 [ 7, %for.body.preheader ], [ %0, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %sub = sub nsw i32 %0, %last.011
  %arrayidx2 = getelementptr inbounds nuw i32, ptr %b, i64 %indvars.iv
  store i32 %sub, ptr %arrayidx2, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !13
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @shift_down(i32 noundef %n, ptr noundef captures(none) %a) local_unnamed_addr #0 {
entry:
  %cmp7 = icmp sgt i32 %n, 0
  br i1 %cmp7, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv.next
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = mul nsw i32 %0, 3
  %arrayidx2 = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  store i32 %mul, ptr %arrayidx2, align 4, !tbaa !4
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !14
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @even_from_odd(i32 noundef %n, ptr noundef captures(none) %a) local_unnamed_addr #0 {
entry:
  %cmp8 = icmp sgt i32 %n, 0
  br i1 %cmp8, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %.idx = shl nuw nsw i64 %indvars.iv, 3
  %0 = getelementptr inbounds nuw i8, ptr %a, i64 %.idx
  %arrayidx = getelementptr inbounds nuw i8, ptr %0, i64 4
  %1 = load i32, ptr %arrayidx, align 4, !tbaa !4
  store i32 %1, ptr %0, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !15
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @mirror(i32 noundef %n, ptr noundef captures(none) %a) local_unnamed_addr #0 {
entry:
  %cmp20 = icmp sgt i32 %n, 1
  br i1 %cmp20, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %div2425 = lshr i32 %n, 1
  %0 = zext nneg i32 %n to i64
  %wide.trip.count = zext nneg i32 %div2425 to i64
  %1 = getelementptr i32, ptr %a, i64 %0
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  %2 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %3 = xor i64 %indvars.iv, -1
  %arrayidx3 = getelementptr i32, ptr %1, i64 %3
  %4 = load i32, ptr %arrayidx3, align 4, !tbaa !4
  store i32 %4, ptr %arrayidx, align 4, !tbaa !4
  store i32 %2, ptr %arrayidx3, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !16
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @two_ends(i64 noundef %n, ptr noundef captures(none) %a) local_unnamed_addr #0 {
entry:
  %cmp14 = icmp sgt i64 %n, 1
  br i1 %cmp14, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %j.013 = add nsw i64 %n, -1
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %j.016 = phi i64 [ %j.0, %for.body ], [ %j.013, %for.body.preheader ]
  %i.015 = phi i64 [ %inc, %for.body ], [ 0, %for.body.preheader ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %i.015
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %arrayidx1 = getelementptr inbounds i32, ptr %a, i64 %j.016
  %1 = load i32, ptr %arrayidx1, align 4, !tbaa !4
  store i32 %1, ptr %arrayidx, align 4, !tbaa !4
  store i32 %0, ptr %arrayidx1, align 4, !tbaa !4
  %inc = add nuw nsw i64 %i.015, 1
  %j.0 = add nsw i64 %j.016, -1
  %cmp = icmp slt i64 %inc, %j.0
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !17
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @transpose(i32 noundef %n, ptr noundef captures(none) %a) local_unnamed_addr #0 {
entry:
  %0 = zext i32 %n to i64
  %cmp40 = icmp sgt i32 %n, 0
  br i1 %cmp40, label %for.cond1.preheader, label %for.cond.cleanup

for.cond1.preheader:                              ; preds = %entry, %for.cond.cleanup3
  %indvars.iv43 = phi i64 [ %indvars.iv.next44, %for.cond.cleanup3 ], [ 0, %entry ]
  %cmp238.not = icmp eq i64 %indvars.iv43, 0
  br i1 %cmp238.not, label %for.cond.cleanup3, label %for.body4.lr.ph

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %1 = mul nuw nsw i64 %indvars.iv43, %0
  %arrayidx = getelementptr inbounds nuw double, ptr %a, i64 %1
  %invariant.gep = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv43
  br label %for.body4

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
  %indvars.iv.next44 = add nuw nsw i64 %indvars.iv43, 1
  %exitcond47.not = icmp eq i64 %indvars.iv.next44, %0
  br i1 %exitcond47.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !18

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %indvars.iv = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
  %arrayidx6 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %indvars.iv
  %2 = load double, ptr %arrayidx6, align 8, !tbaa !8
  %3 = mul nuw nsw i64 %indvars.iv, %0
  %gep = getelementptr inbounds nuw double, ptr %invariant.gep, i64 %3
  %4 = load double, ptr %gep, align 8, !tbaa !8
  store double %4, ptr %arrayidx6, align 8, !tbaa !8
  store double %2, ptr %gep, align 8, !tbaa !8
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %indvars.iv43
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !llvm.loop !19
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @eliminate(i32 noundef %n, ptr noundef captures(none) %a) local_unnamed_addr #0 {
entry:
  %0 = zext i32 %n to i64
  %cmp47 = icmp sgt i32 %n, 0
  br i1 %cmp47, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %1 = zext nneg i32 %n to i64
  br label %for.body

for.cond.loopexit:                                ; preds = %for.cond.cleanup8, %for.body
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond61.not = icmp eq i64 %indvars.iv.next58, %0
  br i1 %exitcond61.not, label %for.cond.cleanup, label %for.body, !llvm.loop !20

for.cond.cleanup:                                 ; preds = %for.cond.loopexit, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.cond.loopexit
  %indvars.iv57 = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next58, %for.cond.loopexit ]
  %indvars.iv = phi i64 [ 1, %for.body.preheader ], [ %indvars.iv.next, %for.cond.loopexit ]
  %indvars.iv.next58 = add nuw nsw i64 %indvars.iv57, 1
  %cmp245 = icmp samesign ult i64 %indvars.iv.next58, %1
  br i1 %cmp245, label %for.cond6.preheader.lr.ph, label %for.cond.loopexit

for.cond6.preheader.lr.ph:                        ; preds = %for.body
  %2 = mul nuw nsw i64 %indvars.iv57, %0
  %arrayidx13 = getelementptr inbounds nuw double, ptr %a, i64 %2
  br label %for.cond6.preheader

for.cond6.preheader:                              ; preds = %for.cond6.preheader.lr.ph, %for.cond.cleanup8
  %indvars.iv52 = phi i64 [ %indvars.iv, %for.cond6.preheader.lr.ph ], [ %indvars.iv.next53, %for.cond.cleanup8 ]
  %3 = mul nuw nsw i64 %indvars.iv52, %0
  %arrayidx = getelementptr inbounds nuw double, ptr %a, i64 %3
  %arrayidx11 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %indvars.iv57
  br label %for.body9

for.cond.cleanup8:                                ; preds = %for.body9
  %indvars.iv.next53 = add nuw nsw i64 %indvars.iv52, 1
  %exitcond56.not = icmp eq i64 %indvars.iv.next53, %0
  br i1 %exitcond56.not, label %for.cond.loopexit, label %for.cond6.preheader, !llvm.loop !21

for.body9:                                        ; preds = %for.cond6.preheader, %for.body9
  %indvars.iv49 = phi i64 [ %indvars.iv, %for.cond6.preheader ], [ %indvars.iv.next50, %for.body9 ]
  %4 = load double, ptr %arrayidx11, align 8, !tbaa !8
  %arrayidx15 = getelementptr inbounds nuw double, ptr %arrayidx13, i64 %indvars.iv49
  %5 = load double, ptr %arrayidx15, align 8, !tbaa !8
  %arrayidx19 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %indvars.iv49
  %6 = load double, ptr %arrayidx19, align 8, !tbaa !8
  %neg = fneg double %4
  %7 = tail call double @llvm.fmuladd.f64(double %neg, double %5, double %6)
  store double %7, ptr %arrayidx19, align 8, !tbaa !8
  %indvars.iv.next50 = add nuw nsw i64 %indvars.iv49, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next50, %0
  br i1 %exitcond.not, label %for.cond.cleanup8, label %for.body9, !llvm.loop !22
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #2

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @shortest_paths(i32 noundef %n, ptr noundef captures(none) %d) local_unnamed_addr #0 {
entry:
  %0 = zext i32 %n to i64
  %cmp74 = icmp sgt i32 %n, 0
  br i1 %cmp74, label %for.cond5.preheader.lr.ph, label %for.cond.cleanup

for.cond5.preheader.lr.ph:                        ; preds = %entry, %for.cond.cleanup3
  %indvars.iv82 = phi i64 [ %indvars.iv.next83, %for.cond.cleanup3 ], [ 0, %entry ]
  %1 = mul nuw nsw i64 %indvars.iv82, %0
  %arrayidx16 = getelementptr inbounds nuw i32, ptr %d, i64 %1
  br label %for.cond5.preheader

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void

for.cond5.preheader:                              ; preds = %for.cond5.preheader.lr.ph, %for.cond.cleanup7
  %indvars.iv77 = phi i64 [ 0, %for.cond5.preheader.lr.ph ], [ %indvars.iv.next78, %for.cond.cleanup7 ]
  %2 = mul nuw nsw i64 %indvars.iv77, %0
  %arrayidx = getelementptr inbounds nuw i32, ptr %d, i64 %2
  %arrayidx14 = getelementptr inbounds nuw i32, ptr %arrayidx, i64 %indvars.iv82
  br label %for.body8

for.cond.cleanup3:                                ; preds = %for.cond.cleanup7
  %indvars.iv.next83 = add nuw nsw i64 %indvars.iv82, 1
  %exitcond86.not = icmp eq i64 %indvars.iv.next83, %0
  br i1 %exitcond86.not, label %for.cond.cleanup, label %for.cond5.preheader.lr.ph, !llvm.loop !23

for.cond.cleanup7:                                ; preds = %for.body8
  %indvars.iv.next78 = add nuw nsw i64 %indvars.iv77, 1
  %exitcond81.not = icmp eq i64 %indvars.iv.next78, %0
  br i1 %exitcond81.not, label %for.cond.cleanup3, label %for.cond5.preheader, !llvm.loop !24

for.body8:                                        ; preds = %for.cond5.preheader, %for.body8
  %indvars.iv = phi i64 [ 0, %for.cond5.preheader ], [ %indvars.iv.next, %for.body8 ]
  %arrayidx10 = getelementptr inbounds nuw i32, ptr %arrayidx, i64 %indvars.iv
  %3 = load i32, ptr %arrayidx10, align 4, !tbaa !4
  %4 = load i32, ptr %arrayidx14, align 4, !tbaa !4
  %arrayidx18 = getelementptr inbounds nuw i32, ptr %arrayidx16, i64 %indvars.iv
  %5 = load i32, ptr %arrayidx18, align 4, !tbaa !4
  %add = add nsw i32 %5, %4
  %.add = tail call i32 @llvm.smin.i32(i32 %3, i32 %add)
  store i32 %.add, ptr %arrayidx10, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %0
  br i1 %exitcond.not, label %for.cond.cleanup7, label %for.body8, !llvm.loop !25
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @table(i32 noundef %n, i32 noundef %m, ptr noalias noundef captures(none) %t, ptr noalias noundef readonly captures(none) %a) local_unnamed_addr #0 {
entry:
  %cmp.not40 = icmp slt i32 %n, 1
  br i1 %cmp.not40, label %for.cond.cleanup, label %for.cond1.preheader.lr.ph

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp2.not38 = icmp slt i32 %m, 1
  %add = add i32 %m, 1
  %0 = sext i32 %add to i64
  %1 = add nuw i32 %n, 1
  %wide.trip.count51 = zext i32 %1 to i64
  %wide.trip.count = zext i32 %add to i64
  %2 = shl nsw i64 %0, 2
  %3 = shl nsw i64 %0, 2
  %4 = getelementptr i8, ptr %t, i64 %2
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvar = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvar.next, %for.cond.cleanup3 ]
  %indvars.iv45 = phi i64 [ 1, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next46, %for.cond.cleanup3 ]
  br i1 %cmp2.not38, label %for.cond.cleanup3, label %for.body4.lr.ph

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %5 = mul i64 %3, %indvar
  %scevgep = getelementptr i8, ptr %4, i64 %5
  %6 = add nsw i64 %indvars.iv45, -1
  %7 = mul nsw i64 %6, %0
  %8 = mul nuw nsw i64 %indvars.iv45, %0
  %arrayidx14 = getelementptr inbounds nuw i8, ptr %a, i64 %indvars.iv45
  %9 = load i8, ptr %arrayidx14, align 1, !tbaa !26
  %conv = sext i8 %9 to i32
  %invariant.gep = getelementptr i32, ptr %t, i64 %7
  %invariant.gep53 = getelementptr i32, ptr %t, i64 %8
  %load_initial = load i32, ptr %scevgep, align 4
  br label %for.body4

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
  %indvars.iv.next46 = add nuw nsw i64 %indvars.iv45, 1
  %exitcond52.not = icmp eq i64 %indvars.iv.next46, %wide.trip.count51
  %indvar.next = add i64 %indvar, 1
  br i1 %exitcond52.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !27

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %store_forwarded = phi i32 [ %load_initial, %for.body4.lr.ph ], [ %add15, %for.body4 ]
  %indvars.iv = phi i64 [ 1, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
  %gep = getelementptr i32, ptr %invariant.gep, i64 %indvars.iv
  %10 = load i32, ptr %gep, align 4, !tbaa !4
  %gep54 = getelementptr i32, ptr %invariant.gep53, i64 %indvars.iv
  %add12 = add nsw i32 %store_forwarded, %10
  %add15 = add nsw i32 %add12, %conv
  store i32 %add15, ptr %gep54, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !llvm.loop !28
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @padded_rows(i32 noundef %n, i32 noundef %m, ptr noundef captures(none) %a) local_unnamed_addr #0 {
entry:
  %cmp17 = icmp sgt i32 %n, 0
  br i1 %cmp17, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp2.not15 = icmp slt i32 %m, 0
  %add = add i32 %m, 1
  %0 = zext i32 %add to i64
  %wide.trip.count25 = zext nneg i32 %n to i64
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv21 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next22, %for.cond.cleanup3 ]
  br i1 %cmp2.not15, label %for.cond.cleanup3, label %for.body4.lr.ph

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %1 = mul nuw nsw i64 %indvars.iv21, %0
  %invariant.gep = getelementptr inbounds nuw float, ptr %a, i64 %1
  br label %for.body4

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
  %indvars.iv.next22 = add nuw nsw i64 %indvars.iv21, 1
  %exitcond26.not = icmp eq i64 %indvars.iv.next22, %wide.trip.count25
  br i1 %exitcond26.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !29

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %indvars.iv = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
  %gep = getelementptr inbounds nuw float, ptr %invariant.gep, i64 %indvars.iv
  %2 = load float, ptr %gep, align 4, !tbaa !30
  %add6 = fadd float %2, 1.000000e+00
  store float %add6, ptr %gep, align 4, !tbaa !30
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %0
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !llvm.loop !32
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: write) uwtable
define dso_local void @overlapping_rows(i32 noundef %n, ptr noundef writeonly captures(none) %a) local_unnamed_addr #3 {
entry:
  %cmp19 = icmp sgt i32 %n, 0
  br i1 %cmp19, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %0 = add nuw i32 %n, 1
  %1 = zext nneg i32 %n to i64
  %wide.trip.count = zext i32 %0 to i64
  br label %for.body4.lr.ph

for.body4.lr.ph:                                  ; preds = %for.cond.cleanup3, %for.cond1.preheader.lr.ph
  %indvars.iv24 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next25, %for.cond.cleanup3 ]
  %2 = mul nuw nsw i64 %indvars.iv24, %1
  %invariant.gep = getelementptr inbounds nuw float, ptr %a, i64 %2
  br label %for.body4

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void

for.cond.cleanup3:                                ; preds = %for.body4
  %indvars.iv.next25 = add nuw nsw i64 %indvars.iv24, 1
  %exitcond29.not = icmp eq i64 %indvars.iv.next25, %1
  br i1 %exitcond29.not, label %for.cond.cleanup, label %for.body4.lr.ph, !llvm.loop !33

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %indvars.iv = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
  %3 = add nuw nsw i64 %indvars.iv, %indvars.iv24
  %4 = trunc nuw i64 %3 to i32
  %conv = uitofp nneg i32 %4 to float
  %gep = getelementptr inbounds nuw float, ptr %invariant.gep, i64 %indvars.iv
  store float %conv, ptr %gep, align 4, !tbaa !30
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !llvm.loop !34
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @cube(i32 noundef %n, i32 noundef %m, i32 noundef %p, ptr noalias noundef writeonly captures(none) %a, ptr noalias noundef readonly captures(none) %b) local_unnamed_addr #0 {
entry:
  %cmp41 = icmp sgt i32 %n, 0
  br i1 %cmp41, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp239 = icmp sgt i32 %m, 0
  %cmp637 = icmp sgt i32 %p, 0
  %0 = zext i32 %m to i64
  %1 = zext nneg i32 %n to i64
  %2 = zext i32 %p to i64
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv56 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next57, %for.cond.cleanup3 ]
  br i1 %cmp239, label %for.cond5.preheader.lr.ph, label %for.cond.cleanup3

for.cond5.preheader.lr.ph:                        ; preds = %for.cond1.preheader
  %3 = mul nuw nsw i64 %indvars.iv56, %0
  %invariant.gep = getelementptr inbounds nuw float, ptr %b, i64 %indvars.iv56
  br label %for.cond5.preheader

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void

for.cond5.preheader:                              ; preds = %for.cond5.preheader.lr.ph, %for.cond.cleanup7
  %indvars.iv49 = phi i64 [ 0, %for.cond5.preheader.lr.ph ], [ %indvars.iv.next50, %for.cond.cleanup7 ]
  br i1 %cmp637, label %for.body8.lr.ph, label %for.cond.cleanup7

for.body8.lr.ph:                                  ; preds = %for.cond5.preheader
  %4 = add nuw nsw i64 %indvars.iv49, %3
  %5 = mul nuw nsw i64 %4, %2
  %invariant.gep62 = getelementptr inbounds nuw float, ptr %a, i64 %5
  br label %for.body8

for.cond.cleanup3:                                ; preds = %for.cond.cleanup7, %for.cond1.preheader
  %indvars.iv.next57 = add nuw nsw i64 %indvars.iv56, 1
  %exitcond61.not = icmp eq i64 %indvars.iv.next57, %1
  br i1 %exitcond61.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !35

for.cond.cleanup7:                                ; preds = %for.body8, %for.cond5.preheader
  %indvars.iv.next50 = add nuw nsw i64 %indvars.iv49, 1
  %exitcond55.not = icmp eq i64 %indvars.iv.next50, %0
  br i1 %exitcond55.not, label %for.cond.cleanup3, label %for.cond5.preheader, !llvm.loop !36

for.body8:                                        ; preds = %for.body8.lr.ph, %for.body8
  %indvars.iv = phi i64 [ 0, %for.body8.lr.ph ], [ %indvars.iv.next, %for.body8 ]
  %6 = mul nuw nsw i64 %indvars.iv, %0
  %7 = add nuw nsw i64 %6, %indvars.iv49
  %8 = mul nuw nsw i64 %7, %1
  %gep = getelementptr inbounds nuw float, ptr %invariant.gep, i64 %8
  %9 = load float, ptr %gep, align 4, !tbaa !30
  %add11 = fadd float %9, 1.000000e+00
  %gep63 = getelementptr inbounds nuw float, ptr %invariant.gep62, i64 %indvars.iv
  store float %add11, ptr %gep63, align 4, !tbaa !30
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %2
  br i1 %exitcond.not, label %for.cond.cleanup7, label %for.body8, !llvm.loop !37
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @heat(i32 noundef %steps, i32 noundef %n) local_unnamed_addr #4 {
entry:
  %cmp220 = icmp sgt i32 %steps, 0
  br i1 %cmp220, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %sub = add i32 %n, -1
  %cmp2212 = icmp sgt i32 %n, 2
  %wide.trip.count231 = zext nneg i32 %sub to i64
  %wide.trip.count246 = zext nneg i32 %sub to i64
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup75
  %t.0221 = phi i32 [ 0, %for.cond1.preheader.lr.ph ], [ %inc152, %for.cond.cleanup75 ]
  br i1 %cmp2212, label %for.cond5.preheader, label %for.cond.cleanup75

for.cond.cleanup:                                 ; preds = %for.cond.cleanup75, %entry
  ret void

for.cond5.preheader:                              ; preds = %for.cond1.preheader, %for.cond.cleanup8
  %indvars.iv228 = phi i64 [ %indvars.iv.next229, %for.cond.cleanup8 ], [ 1, %for.cond1.preheader ]
  %0 = getelementptr inbounds nuw [32 x [32 x float]], ptr @U, i64 %indvars.iv228
  %arrayidx = getelementptr inbounds nuw i8, ptr %0, i64 4096
  %arrayidx21 = getelementptr i8, ptr %0, i64 -4096
  %arrayidx60 = getelementptr inbounds nuw [32 x [32 x float]], ptr @V, i64 %indvars.iv228
  br label %for.cond10.preheader

for.cond10.preheader:                             ; preds = %for.cond5.preheader, %for.cond.cleanup13
  %indvars.iv223 = phi i64 [ 1, %for.cond5.preheader ], [ %indvars.iv.next224, %for.cond.cleanup13 ]
  %arrayidx16 = getelementptr inbounds nuw [32 x float], ptr %arrayidx, i64 %indvars.iv223
  %arrayidx23 = getelementptr inbounds nuw [32 x float], ptr %arrayidx21, i64 %indvars.iv223
  %1 = getelementptr inbounds nuw [32 x float], ptr %0, i64 %indvars.iv223
  %arrayidx31 = getelementptr inbounds nuw i8, ptr %1, i64 128
  %arrayidx39 = getelementptr i8, ptr %1, i64 -128
  %arrayidx62 = getelementptr inbounds nuw [32 x float], ptr %arrayidx60, i64 %indvars.iv223
  br label %for.body14

for.cond.cleanup8:                                ; preds = %for.cond.cleanup13
  %indvars.iv.next229 = add nuw nsw i64 %indvars.iv228, 1
  %exitcond232.not = icmp eq i64 %indvars.iv.next229, %wide.trip.count231
  br i1 %exitcond232.not, label %for.cond78.preheader, label %for.cond5.preheader, !llvm.loop !38

for.cond.cleanup13:                               ; preds = %for.body14
  %indvars.iv.next224 = add nuw nsw i64 %indvars.iv223, 1
  %exitcond227.not = icmp eq i64 %indvars.iv.next224, %wide.trip.count231
  br i1 %exitcond227.not, label %for.cond.cleanup8, label %for.cond10.preheader, !llvm.loop !39

for.body14:                                       ; preds = %for.cond10.preheader, %for.body14
  %indvars.iv = phi i64 [ 1, %for.cond10.preheader ], [ %indvars.iv.next, %for.body14 ]
  %arrayidx18 = getelementptr inbounds nuw float, ptr %arrayidx16, i64 %indvars.iv
  %2 = load float, ptr %arrayidx18, align 4, !tbaa !30
  %arrayidx25 = getelementptr inbounds nuw float, ptr %arrayidx23, i64 %indvars.iv
  %3 = load float, ptr %arrayidx25, align 4, !tbaa !30
  %add26 = fadd float %2, %3
  %arrayidx33 = getelementptr inbounds nuw float, ptr %arrayidx31, i64 %indvars.iv
  %4 = load float, ptr %arrayidx33, align 4, !tbaa !30
  %add34 = fadd float %add26, %4
  %arrayidx41 = getelementptr inbounds nuw float, ptr %arrayidx39, i64 %indvars.iv
  %5 = load float, ptr %arrayidx41, align 4, !tbaa !30
  %add42 = fadd float %add34, %5
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %arrayidx49 = getelementptr inbounds nuw float, ptr %1, i64 %indvars.iv.next
  %6 = load float, ptr %arrayidx49, align 4, !tbaa !30
  %add50 = fadd float %add42, %6
  %7 = getelementptr float, ptr %1, i64 %indvars.iv
  %arrayidx57 = getelementptr i8, ptr %7, i64 -4
  %8 = load float, ptr %arrayidx57, align 4, !tbaa !30
  %add58 = fadd float %add50, %8
  %arrayidx64 = getelementptr inbounds nuw float, ptr %arrayidx62, i64 %indvars.iv
  store float %add58, ptr %arrayidx64, align 4, !tbaa !30
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count231
  br i1 %exitcond.not, label %for.cond.cleanup13, label %for.body14, !llvm.loop !40

for.cond78.preheader:                             ; preds = %for.cond.cleanup8, %for.cond.cleanup81
  %indvars.iv243 = phi i64 [ %indvars.iv.next244, %for.cond.cleanup81 ], [ 1, %for.cond.cleanup8 ]
  %9 = getelementptr inbounds nuw [32 x [32 x float]], ptr @V, i64 %indvars.iv243
  %arrayidx91 = getelementptr inbounds nuw i8, ptr %9, i64 4096
  %arrayidx98 = getelementptr i8, ptr %9, i64 -4096
  %arrayidx137 = getelementptr inbounds nuw [32 x [32 x float]], ptr @U, i64 %indvars.iv243
  br label %for.cond84.preheader

for.cond.cleanup75:                               ; preds = %for.cond.cleanup81, %for.cond1.preheader
  %inc152 = add nuw nsw i32 %t.0221, 1
  %exitcond248.not = icmp eq i32 %inc152, %steps
  br i1 %exitcond248.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !41

for.cond84.preheader:                             ; preds = %for.cond78.preheader, %for.cond.cleanup87
  %indvars.iv238 = phi i64 [ 1, %for.cond78.preheader ], [ %indvars.iv.next239, %for.cond.cleanup87 ]
  %arrayidx93 = getelementptr inbounds nuw [32 x float], ptr %arrayidx91, i64 %indvars.iv238
  %arrayidx100 = getelementptr inbounds nuw [32 x float], ptr %arrayidx98, i64 %indvars.iv238
  %10 = getelementptr inbounds nuw [32 x float], ptr %9, i64 %indvars.iv238
  %arrayidx108 = getelementptr inbounds nuw i8, ptr %10, i64 128
  %arrayidx116 = getelementptr i8, ptr %10, i64 -128
  %arrayidx139 = getelementptr inbounds nuw [32 x float], ptr %arrayidx137, i64 %indvars.iv238
  br label %for.body88

for.cond.cleanup81:                               ; preds = %for.cond.cleanup87
  %indvars.iv.next244 = add nuw nsw i64 %indvars.iv243, 1
  %exitcond247.not = icmp eq i64 %indvars.iv.next244, %wide.trip.count246
  br i1 %exitcond247.not, label %for.cond.cleanup75, label %for.cond78.preheader, !llvm.loop !42

for.cond.cleanup87:                               ; preds = %for.body88
  %indvars.iv.next239 = add nuw nsw i64 %indvars.iv238, 1
  %exitcond242.not = icmp eq i64 %indvars.iv.next239, %wide.trip.count246
  br i1 %exitcond242.not, label %for.cond.cleanup81, label %for.cond84.preheader, !llvm.loop !43

for.body88:                                       ; preds = %for.cond84.preheader, %for.body88
  %indvars.iv233 = phi i64 [ 1, %for.cond84.preheader ], [ %indvars.iv.next234, %for.body88 ]
  %arrayidx95 = getelementptr inbounds nuw float, ptr %arrayidx93, i64 %indvars.iv233
  %11 = load float, ptr %arrayidx95, align 4, !tbaa !30
  %arrayidx102 = getelementptr inbounds nuw float, ptr %arrayidx100, i64 %indvars.iv233
  %12 = load float, ptr %arrayidx102, align 4, !tbaa !30
  %add103 = fadd float %11, %12
  %arrayidx110 = getelementptr inbounds nuw float, ptr %arrayidx108, i64 %indvars.iv233
  %13 = load float, ptr %arrayidx110, align 4, !tbaa !30
  %add111 = fadd float %add103, %13
  %arrayidx118 = getelementptr inbounds nuw float, ptr %arrayidx116, i64 %indvars.iv233
  %14 = load float, ptr %arrayidx118, align 4, !tbaa !30
  %add119 = fadd float %add111, %14
  %indvars.iv.next234 = add nuw nsw i64 %indvars.iv233, 1
  %arrayidx126 = getelementptr inbounds nuw float, ptr %10, i64 %indvars.iv.next234
  %15 = load float, ptr %arrayidx126, align 4, !tbaa !30
  %add127 = fadd float %add119, %15
  %16 = getelementptr float, ptr %10, i64 %indvars.iv233
  %arrayidx134 = getelementptr i8, ptr %16, i64 -4
  %17 = load float, ptr %arrayidx134, align 4, !tbaa !30
  %add135 = fadd float %add127, %17
  %arrayidx141 = getelementptr inbounds nuw float, ptr %arrayidx139, i64 %indvars.iv233
  store float %add135, ptr %arrayidx141, align 4, !tbaa !30
  %exitcond237.not = icmp eq i64 %indvars.iv.next234, %wide.trip.count246
  br i1 %exitcond237.not, label %for.cond.cleanup87, label %for.body88, !llvm.loop !44
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @backwards(i32 noundef %n, i32 noundef %m) local_unnamed_addr #4 {
entry:
  %cmp18 = icmp sgt i32 %n, 0
  br i1 %cmp18, label %for.cond2.preheader.lr.ph, label %for.cond.cleanup

for.cond2.preheader.lr.ph:                        ; preds = %entry
  %cmp315 = icmp sgt i32 %m, 0
  %0 = zext i32 %m to i64
  %1 = zext nneg i32 %n to i64
  br label %for.cond2.preheader

for.cond.loopexit:                                ; preds = %for.body5, %for.cond2.preheader
  %cmp = icmp samesign ugt i64 %indvars.iv21, 1
  br i1 %cmp, label %for.cond2.preheader, label %for.cond.cleanup, !llvm.loop !45

for.cond2.preheader:                              ; preds = %for.cond2.preheader.lr.ph, %for.cond.loopexit
  %indvars.iv21 = phi i64 [ %1, %for.cond2.preheader.lr.ph ], [ %indvars.iv.next22, %for.cond.loopexit ]
  %indvars.iv.next22 = add nsw i64 %indvars.iv21, -1
  br i1 %cmp315, label %for.body5.lr.ph, label %for.cond.loopexit

for.body5.lr.ph:                                  ; preds = %for.cond2.preheader
  %arrayidx = getelementptr inbounds nuw [48 x float], ptr @T, i64 %indvars.iv.next22
  br label %for.body5

for.cond.cleanup:                                 ; preds = %for.cond.loopexit, %entry
  ret void

for.body5:                                        ; preds = %for.body5.lr.ph, %for.body5
  %indvars.iv = phi i64 [ %0, %for.body5.lr.ph ], [ %indvars.iv.next, %for.body5 ]
  %indvars.iv.next = add nsw i64 %indvars.iv, -1
  %arrayidx7 = getelementptr inbounds nuw float, ptr %arrayidx, i64 %indvars.iv.next
  %2 = load float, ptr %arrayidx7, align 4, !tbaa !30
  %mul = fmul float %2, 2.000000e+00
  store float %mul, ptr %arrayidx7, align 4, !tbaa !30
  %cmp3 = icmp samesign ugt i64 %indvars.iv, 1
  br i1 %cmp3, label %for.body5, label %for.cond.loopexit, !llvm.loop !46
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @column_sums(i32 noundef %n, i32 noundef %m, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef captures(none) %s) local_unnamed_addr #0 {
entry:
  %0 = zext i32 %m to i64
  %cmp21 = icmp sgt i32 %n, 0
  br i1 %cmp21, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp219 = icmp sgt i32 %m, 0
  %wide.trip.count27 = zext nneg i32 %n to i64
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv24 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next25, %for.cond.cleanup3 ]
  br i1 %cmp219, label %for.body4.lr.ph, label %for.cond.cleanup3

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %1 = mul nuw nsw i64 %indvars.iv24, %0
  %arrayidx = getelementptr inbounds nuw double, ptr %a, i64 %1
  br label %for.body4

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
  %indvars.iv.next25 = add nuw nsw i64 %indvars.iv24, 1
  %exitcond28.not = icmp eq i64 %indvars.iv.next25, %wide.trip.count27
  br i1 %exitcond28.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !47

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %indvars.iv = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
  %arrayidx6 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %indvars.iv
  %2 = load double, ptr %arrayidx6, align 8, !tbaa !8
  %arrayidx8 = getelementptr inbounds nuw double, ptr %s, i64 %indvars.iv
  %3 = load double, ptr %arrayidx8, align 8, !tbaa !8
  %add = fadd double %2, %3
  store double %add, ptr %arrayidx8, align 8, !tbaa !8
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %0
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !llvm.loop !48
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: read) uwtable
define dso_local i64 @total(i32 noundef %n, i32 noundef %m, ptr noundef readonly captures(none) %a) local_unnamed_addr #5 {
entry:
  %cmp18 = icmp sgt i32 %n, 0
  br i1 %cmp18, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp215 = icmp sgt i32 %m, 0
  %0 = zext i32 %m to i64
  %wide.trip.count28 = zext nneg i32 %n to i64
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv24 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next25, %for.cond.cleanup3 ]
  %s.019 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %s.1.lcssa, %for.cond.cleanup3 ]
  br i1 %cmp215, label %for.body4.lr.ph, label %for.cond.cleanup3

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %1 = mul nuw nsw i64 %indvars.iv24, %0
  %invariant.gep = getelementptr inbounds nuw i32, ptr %a, i64 %1
  br label %for.body4

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  %s.0.lcssa = phi i64 [ 0, %entry ], [ %s.1.lcssa, %for.cond.cleanup3 ]
  ret i64 %s.0.lcssa

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
  %s.1.lcssa = phi i64 [ %s.019, %for.cond1.preheader ], [ %add5, %for.body4 ]
  %indvars.iv.next25 = add nuw nsw i64 %indvars.iv24, 1
  %exitcond29.not = icmp eq i64 %indvars.iv.next25, %wide.trip.count28
  br i1 %exitcond29.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !49

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %indvars.iv = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
  %s.116 = phi i64 [ %s.019, %for.body4.lr.ph ], [ %add5, %for.body4 ]
  %gep = getelementptr inbounds nuw i32, ptr %invariant.gep, i64 %indvars.iv
  %2 = load i32, ptr %gep, align 4, !tbaa !4
  %conv = sext i32 %2 to i64
  %add5 = add nsw i64 %s.116, %conv
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %0
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !llvm.loop !50
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @into_pointer(i32 noundef %n, ptr noundef readonly captures(none) %a, ptr noundef captures(none) %s) local_unnamed_addr #0 {
entry:
  %cmp3 = icmp sgt i32 %n, 0
  br i1 %cmp3, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %s.promoted = load double, ptr %s, align 8, !tbaa !8
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
  %add5 = phi double [ %s.promoted, %for.body.lr.ph ], [ %add, %for.body ]
  %arrayidx = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv
  %0 = load double, ptr %arrayidx, align 8, !tbaa !8
  %add = fadd double %0, %add5
  store double %add, ptr %s, align 8, !tbaa !8
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !51
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @into_struct(i32 noundef %n, ptr noundef readonly captures(none) %a, ptr noundef captures(none) %s) local_unnamed_addr #0 {
entry:
  %cmp10 = icmp sgt i32 %n, 0
  br i1 %cmp10, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %sum = getelementptr inbounds nuw i8, ptr %s, i64 8
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.inc ]
  %arrayidx = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv
  %0 = load double, ptr %arrayidx, align 8, !tbaa !8
  %cmp1 = fcmp ogt double %0, 0.000000e+00
  br i1 %cmp1, label %if.then, label %for.inc

if.then:                                          ; preds = %for.body
  %1 = load i64, ptr %s, align 8, !tbaa !52
  %inc = add nsw i64 %1, 1
  store i64 %inc, ptr %s, align 8, !tbaa !52
  %2 = load double, ptr %sum, align 8, !tbaa !55
  %add = fadd double %0, %2
  store double %add, ptr %sum, align 8, !tbaa !55
  br label %for.inc

for.inc:                                          ; preds = %for.body, %if.then
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !56
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: read) uwtable
define dso_local float @least(i32 noundef %n, ptr noundef readonly captures(none) %a) local_unnamed_addr #5 {
entry:
  %0 = load float, ptr %a, align 4, !tbaa !30
  %cmp11 = icmp sgt i32 %n, 1
  br i1 %cmp11, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  %m.0.lcssa = phi float [ %0, %entry ], [ %m.1, %for.body ]
  ret float %m.0.lcssa

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 1, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %m.012 = phi float [ %0, %for.body.preheader ], [ %m.1, %for.body ]
  %arrayidx1 = getelementptr inbounds nuw float, ptr %a, i64 %indvars.iv
  %1 = load float, ptr %arrayidx1, align 4, !tbaa !30
  %cmp2 = fcmp olt float %1, %m.012
  %m.1 = select i1 %cmp2, float %1, float %m.012
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !57
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @greatest_in_memory(i32 noundef %n, ptr noundef readonly captures(none) %a, ptr noundef captures(none) %m) local_unnamed_addr #0 {
entry:
  %cmp9 = icmp sgt i32 %n, 0
  br i1 %cmp9, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %m.promoted = load i32, ptr %m, align 4, !tbaa !4
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.inc ]
  %0 = phi i32 [ %m.promoted, %for.body.lr.ph ], [ %2, %for.inc ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  %1 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %cmp1 = icmp sgt i32 %1, %0
  br i1 %cmp1, label %if.then, label %for.inc

if.then:                                          ; preds = %for.body
  store i32 %1, ptr %m, align 4, !tbaa !4
  br label %for.inc

for.inc:                                          ; preds = %for.body, %if.then
  %2 = phi i32 [ %0, %for.body ], [ %1, %if.then ]
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !58
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: read) uwtable
define dso_local double @greatest_size(i32 noundef %n, ptr noundef readonly captures(none) %a) local_unnamed_addr #5 {
entry:
  %cmp4 = icmp sgt i32 %n, 0
  br i1 %cmp4, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  %m.0.lcssa = phi double [ 0.000000e+00, %entry ], [ %2, %for.body ]
  ret double %m.0.lcssa

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %m.05 = phi double [ 0.000000e+00, %for.body.preheader ], [ %2, %for.body ]
  %arrayidx = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv
  %0 = load double, ptr %arrayidx, align 8, !tbaa !8
  %1 = tail call double @llvm.fabs.f64(double %0)
  %2 = tail call double @llvm.maxnum.f64(double %m.05, double %1)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !59
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fabs.f64(double) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.maxnum.f64(double, double) #2

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: read) uwtable
define dso_local zeroext i8 @greatest_byte(i32 noundef %n, ptr noundef readonly captures(none) %a) local_unnamed_addr #5 {
entry:
  %cmp11 = icmp sgt i32 %n, 0
  br i1 %cmp11, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  %m.0.lcssa = phi i8 [ 0, %entry ], [ %spec.select, %for.body ]
  ret i8 %m.0.lcssa

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %m.012 = phi i8 [ 0, %for.body.preheader ], [ %spec.select, %for.body ]
  %arrayidx = getelementptr inbounds nuw i8, ptr %a, i64 %indvars.iv
  %0 = load i8, ptr %arrayidx, align 1, !tbaa !26
  %spec.select = tail call i8 @llvm.umax.i8(i8 %0, i8 %m.012)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !60
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: read) uwtable
define dso_local i32 @position_of_greatest(i32 noundef %n, ptr noundef readonly captures(none) %a) local_unnamed_addr #5 {
entry:
  %cmp9 = icmp sgt i32 %n, 0
  br i1 %cmp9, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  %at.0.lcssa = phi i32 [ 0, %entry ], [ %at.1, %for.body ]
  ret i32 %at.0.lcssa

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %m.011 = phi float [ 0.000000e+00, %for.body.preheader ], [ %m.1, %for.body ]
  %at.010 = phi i32 [ 0, %for.body.preheader ], [ %at.1, %for.body ]
  %arrayidx = getelementptr inbounds nuw float, ptr %a, i64 %indvars.iv
  %0 = load float, ptr %arrayidx, align 4, !tbaa !30
  %cmp1 = fcmp ogt float %0, %m.011
  %1 = trunc nuw nsw i64 %indvars.iv to i32
  %at.1 = select i1 %cmp1, i32 %1, i32 %at.010
  %m.1 = select i1 %cmp1, float %0, float %m.011
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !61
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: read) uwtable
define dso_local zeroext i8 @parity(i32 noundef %n, ptr noundef readonly captures(none) %a) local_unnamed_addr #5 {
entry:
  %cmp7 = icmp sgt i32 %n, 0
  br i1 %cmp7, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  %x.0.lcssa = phi i8 [ 0, %entry ], [ %xor6, %for.body ]
  ret i8 %x.0.lcssa

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %x.08 = phi i8 [ 0, %for.body.preheader ], [ %xor6, %for.body ]
  %arrayidx = getelementptr inbounds nuw i8, ptr %a, i64 %indvars.iv
  %0 = load i8, ptr %arrayidx, align 1, !tbaa !26
  %xor6 = xor i8 %0, %x.08
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !62
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: read) uwtable
define dso_local double @horner(i32 noundef %n, double noundef %x, ptr noundef readonly captures(none) %c) local_unnamed_addr #5 {
entry:
  %cmp4 = icmp sgt i32 %n, 0
  br i1 %cmp4, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  %r.0.lcssa = phi double [ 0.000000e+00, %entry ], [ %1, %for.body ]
  ret double %r.0.lcssa

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %r.05 = phi double [ 0.000000e+00, %for.body.preheader ], [ %1, %for.body ]
  %arrayidx = getelementptr inbounds nuw double, ptr %c, i64 %indvars.iv
  %0 = load double, ptr %arrayidx, align 8, !tbaa !8
  %1 = tail call double @llvm.fmuladd.f64(double %r.05, double %x, double %0)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !63
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: read) uwtable
define dso_local i32 @capped_sum(i32 noundef %n, ptr noundef readonly captures(none) %a) local_unnamed_addr #5 {
entry:
  %cmp6 = icmp sgt i32 %n, 0
  br i1 %cmp6, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %s.0.lcssa = phi i32 [ 0, %entry ], [ %s.1, %for.inc ]
  ret i32 %s.0.lcssa

for.body:                                         ; preds = %for.body.preheader, %for.inc
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.inc ]
  %s.07 = phi i32 [ 0, %for.body.preheader ], [ %s.1, %for.inc ]
  %cmp1 = icmp slt i32 %s.07, 100
  br i1 %cmp1, label %if.then, label %for.inc

if.then:                                          ; preds = %for.body
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %add = add nsw i32 %0, %s.07
  br label %for.inc

for.inc:                                          ; preds = %for.body, %if.then
  %s.1 = phi i32 [ %add, %if.then ], [ %s.07, %for.body ]
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !64
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local i32 @compact(i32 noundef %n, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %b) local_unnamed_addr #0 {
entry:
  %cmp12 = icmp sgt i32 %n, 0
  br i1 %cmp12, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %k.0.lcssa = phi i32 [ 0, %entry ], [ %k.1, %for.inc ]
  ret i32 %k.0.lcssa

for.body:                                         ; preds = %for.body.preheader, %for.inc
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.inc ]
  %k.013 = phi i32 [ 0, %for.body.preheader ], [ %k.1, %for.inc ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %cmp1 = icmp sgt i32 %0, 0
  br i1 %cmp1, label %if.then, label %for.inc

if.then:                                          ; preds = %for.body
  %inc = add nsw i32 %k.013, 1
  %idxprom4 = sext i32 %k.013 to i64
  %arrayidx5 = getelementptr inbounds i32, ptr %b, i64 %idxprom4
  store i32 %0, ptr %arrayidx5, align 4, !tbaa !4
  br label %for.inc

for.inc:                                          ; preds = %for.body, %if.then
  %k.1 = phi i32 [ %inc, %if.then ], [ %k.013, %for.body ]
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !65
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @histogram(i32 noundef %n, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef captures(none) %h) local_unnamed_addr #0 {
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
  %arrayidx = getelementptr inbounds nuw i8, ptr %a, i64 %indvars.iv
  %0 = load i8, ptr %arrayidx, align 1, !tbaa !26
  %idxprom1 = zext i8 %0 to i64
  %arrayidx2 = getelementptr inbounds nuw i32, ptr %h, i64 %idxprom1
  %1 = load i32, ptr %arrayidx2, align 4, !tbaa !4
  %inc = add nsw i32 %1, 1
  store i32 %inc, ptr %arrayidx2, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !66
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @ranks(i32 noundef %n, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef captures(none) %h, ptr noalias noundef writeonly captures(none) %r) local_unnamed_addr #0 {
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
  %arrayidx = getelementptr inbounds nuw i8, ptr %a, i64 %indvars.iv
  %0 = load i8, ptr %arrayidx, align 1, !tbaa !26
  %idxprom1 = zext i8 %0 to i64
  %arrayidx2 = getelementptr inbounds nuw i32, ptr %h, i64 %idxprom1
  %1 = load i32, ptr %arrayidx2, align 4, !tbaa !4
  %inc = add nsw i32 %1, 1
  store i32 %inc, ptr %arrayidx2, align 4, !tbaa !4
  %arrayidx4 = getelementptr inbounds nuw i32, ptr %r, i64 %indvars.iv
  store i32 %1, ptr %arrayidx4, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !67
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @brighten(ptr noundef readonly captures(none) %im) local_unnamed_addr #6 {
entry:
  %height = getelementptr inbounds nuw i8, ptr %im, i64 4
  %0 = load i32, ptr %height, align 4, !tbaa !68
  %cmp20 = icmp sgt i32 %0, 0
  br i1 %cmp20, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %pixels = getelementptr inbounds nuw i8, ptr %im, i64 8
  %.pre = load i32, ptr %im, align 8, !tbaa !72
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %1 = phi i32 [ %0, %for.cond1.preheader.lr.ph ], [ %3, %for.cond.cleanup3 ]
  %2 = phi i32 [ %.pre, %for.cond1.preheader.lr.ph ], [ %4, %for.cond.cleanup3 ]
  %y.021 = phi i32 [ 0, %for.cond1.preheader.lr.ph ], [ %inc9, %for.cond.cleanup3 ]
  %cmp218 = icmp sgt i32 %2, 0
  br i1 %cmp218, label %for.body4, label %for.cond.cleanup3

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void

for.cond.cleanup3.loopexit:                       ; preds = %for.body4
  %.pre22 = load i32, ptr %height, align 4, !tbaa !68
  br label %for.cond.cleanup3

for.cond.cleanup3:                                ; preds = %for.cond.cleanup3.loopexit, %for.cond1.preheader
  %3 = phi i32 [ %.pre22, %for.cond.cleanup3.loopexit ], [ %1, %for.cond1.preheader ]
  %4 = phi i32 [ %8, %for.cond.cleanup3.loopexit ], [ %2, %for.cond1.preheader ]
  %inc9 = add nuw nsw i32 %y.021, 1
  %cmp = icmp slt i32 %inc9, %3
  br i1 %cmp, label %for.cond1.preheader, label %for.cond.cleanup, !llvm.loop !73

for.body4:                                        ; preds = %for.cond1.preheader, %for.body4
  %5 = phi i32 [ %8, %for.body4 ], [ %2, %for.cond1.preheader ]
  %x.019 = phi i32 [ %inc, %for.body4 ], [ 0, %for.cond1.preheader ]
  %6 = load ptr, ptr %pixels, align 8, !tbaa !74
  %mul = mul nsw i32 %5, %y.021
  %add = add nsw i32 %mul, %x.019
  %idxprom = sext i32 %add to i64
  %arrayidx = getelementptr inbounds i8, ptr %6, i64 %idxprom
  %7 = load i8, ptr %arrayidx, align 1, !tbaa !26
  %add6 = add i8 %7, 9
  store i8 %add6, ptr %arrayidx, align 1, !tbaa !26
  %inc = add nuw nsw i32 %x.019, 1
  %8 = load i32, ptr %im, align 8, !tbaa !72
  %cmp2 = icmp slt i32 %inc, %8
  br i1 %cmp2, label %for.body4, label %for.cond.cleanup3.loopexit, !llvm.loop !75
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @blur(i32 noundef %h, i32 noundef %w, ptr noalias noundef readonly captures(none) %in, ptr noalias noundef writeonly captures(none) %out, ptr noundef readonly captures(none) %k) local_unnamed_addr #0 {
entry:
  %cmp58 = icmp ugt i32 %h, 2
  br i1 %cmp58, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp355 = icmp ugt i32 %w, 2
  %0 = add i32 %w, -1
  %1 = add i32 %h, -1
  %wide.trip.count84 = zext i32 %1 to i64
  %wide.trip.count = zext i32 %0 to i64
  br label %for.cond1.preheader

for.cond.loopexit:                                ; preds = %for.cond.cleanup8, %for.cond1.preheader
  %indvars.iv.next79 = add nuw nsw i64 %indvars.iv78, 1
  %exitcond85.not = icmp eq i64 %indvars.iv.next79, %wide.trip.count84
  br i1 %exitcond85.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !76

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.loopexit
  %indvars.iv78 = phi i64 [ 1, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next79, %for.cond.loopexit ]
  br i1 %cmp355, label %for.cond6.preheader.lr.ph, label %for.cond.loopexit

for.cond6.preheader.lr.ph:                        ; preds = %for.cond1.preheader
  %2 = add nuw i64 %indvars.iv78, 4294967295
  %3 = trunc nuw i64 %indvars.iv78 to i32
  %mul26 = mul i32 %w, %3
  br label %for.cond6.preheader

for.cond.cleanup:                                 ; preds = %for.cond.loopexit, %entry
  ret void

for.cond6.preheader:                              ; preds = %for.cond6.preheader.lr.ph, %for.cond.cleanup8
  %indvars.iv69 = phi i64 [ 1, %for.cond6.preheader.lr.ph ], [ %indvars.iv.next70, %for.cond.cleanup8 ]
  %4 = trunc i64 %indvars.iv69 to i32
  %5 = add i32 %4, -1
  br label %for.cond10.preheader

for.cond10.preheader:                             ; preds = %for.cond6.preheader, %for.cond.cleanup12
  %indvars.iv62 = phi i64 [ 0, %for.cond6.preheader ], [ %indvars.iv.next63, %for.cond.cleanup12 ]
  %s.053 = phi float [ 0.000000e+00, %for.cond6.preheader ], [ %12, %for.cond.cleanup12 ]
  %arrayidx = getelementptr inbounds nuw [3 x float], ptr %k, i64 %indvars.iv62
  %6 = add i64 %2, %indvars.iv62
  %7 = trunc i64 %6 to i32
  %mul = mul i32 %w, %7
  %add18 = add i32 %5, %mul
  br label %for.body13

for.cond.cleanup8:                                ; preds = %for.cond.cleanup12
  %8 = trunc nuw i64 %indvars.iv69 to i32
  %add27 = add i32 %mul26, %8
  %idxprom28 = zext i32 %add27 to i64
  %arrayidx29 = getelementptr inbounds nuw float, ptr %out, i64 %idxprom28
  store float %12, ptr %arrayidx29, align 4, !tbaa !30
  %indvars.iv.next70 = add nuw nsw i64 %indvars.iv69, 1
  %exitcond75.not = icmp eq i64 %indvars.iv.next70, %wide.trip.count
  br i1 %exitcond75.not, label %for.cond.loopexit, label %for.cond6.preheader, !llvm.loop !77

for.cond.cleanup12:                               ; preds = %for.body13
  %indvars.iv.next63 = add nuw nsw i64 %indvars.iv62, 1
  %exitcond66.not = icmp eq i64 %indvars.iv.next63, 3
  br i1 %exitcond66.not, label %for.cond.cleanup8, label %for.cond10.preheader, !llvm.loop !78

for.body13:                                       ; preds = %for.cond10.preheader, %for.body13
  %indvars.iv = phi i64 [ 0, %for.cond10.preheader ], [ %indvars.iv.next, %for.body13 ]
  %s.151 = phi float [ %s.053, %for.cond10.preheader ], [ %12, %for.body13 ]
  %arrayidx15 = getelementptr inbounds nuw float, ptr %arrayidx, i64 %indvars.iv
  %9 = load float, ptr %arrayidx15, align 4, !tbaa !30
  %10 = trunc nuw nsw i64 %indvars.iv to i32
  %sub19 = add i32 %add18, %10
  %idxprom20 = zext i32 %sub19 to i64
  %arrayidx21 = getelementptr inbounds nuw float, ptr %in, i64 %idxprom20
  %11 = load float, ptr %arrayidx21, align 4, !tbaa !30
  %12 = tail call float @llvm.fmuladd.f32(float %9, float %11, float %s.151)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, 3
  br i1 %exitcond.not, label %for.cond.cleanup12, label %for.body13, !llvm.loop !79
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #2

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @clear_then_add(i32 noundef %n, ptr noalias noundef captures(none) %c, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef readonly captures(none) %b) local_unnamed_addr #0 {
entry:
  %cmp50 = icmp sgt i32 %n, 0
  br i1 %cmp50, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %conv = zext nneg i32 %n to i64
  %mul1 = shl nuw nsw i64 %conv, 3
  br label %for.cond7.preheader.preheader

for.cond.cleanup:                                 ; preds = %for.cond.cleanup5, %entry
  ret void

for.cond7.preheader.preheader:                    ; preds = %for.cond.cleanup5, %for.body.lr.ph
  %indvars.iv62 = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next63, %for.cond.cleanup5 ]
  %0 = mul nuw nsw i64 %indvars.iv62, %conv
  %add.ptr = getelementptr inbounds nuw double, ptr %c, i64 %0
  tail call void @llvm.memset.p0.i64(ptr align 8 %add.ptr, i8 0, i64 %mul1, i1 false)
  %invariant.gep70 = getelementptr inbounds nuw double, ptr %a, i64 %0
  %invariant.gep68 = getelementptr inbounds nuw double, ptr %c, i64 %0
  br label %for.cond7.preheader

for.cond7.preheader:                              ; preds = %for.cond7.preheader.preheader, %for.cond.cleanup10
  %indvars.iv55 = phi i64 [ 0, %for.cond7.preheader.preheader ], [ %indvars.iv.next56, %for.cond.cleanup10 ]
  %gep71 = getelementptr inbounds nuw double, ptr %invariant.gep70, i64 %indvars.iv55
  %1 = load double, ptr %gep71, align 8, !tbaa !8
  %2 = mul nuw nsw i64 %indvars.iv55, %conv
  %invariant.gep = getelementptr inbounds nuw double, ptr %b, i64 %2
  br label %for.body11

for.cond.cleanup5:                                ; preds = %for.cond.cleanup10
  %indvars.iv.next63 = add nuw nsw i64 %indvars.iv62, 1
  %exitcond67.not = icmp eq i64 %indvars.iv.next63, %conv
  br i1 %exitcond67.not, label %for.cond.cleanup, label %for.cond7.preheader.preheader, !llvm.loop !80

for.cond.cleanup10:                               ; preds = %for.body11
  %indvars.iv.next56 = add nuw nsw i64 %indvars.iv55, 1
  %exitcond61.not = icmp eq i64 %indvars.iv.next56, %conv
  br i1 %exitcond61.not, label %for.cond.cleanup5, label %for.cond7.preheader, !llvm.loop !81

for.body11:                                       ; preds = %for.cond7.preheader, %for.body11
  %indvars.iv = phi i64 [ 0, %for.cond7.preheader ], [ %indvars.iv.next, %for.body11 ]
  %gep = getelementptr inbounds nuw double, ptr %invariant.gep, i64 %indvars.iv
  %3 = load double, ptr %gep, align 8, !tbaa !8
  %gep69 = getelementptr inbounds nuw double, ptr %invariant.gep68, i64 %indvars.iv
  %4 = load double, ptr %gep69, align 8, !tbaa !8
  %5 = tail call double @llvm.fmuladd.f64(double %1, double %3, double %4)
  store double %5, ptr %gep69, align 8, !tbaa !8
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %conv
  br i1 %exitcond.not, label %for.cond.cleanup10, label %for.body11, !llvm.loop !82
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #7

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @scratch(i32 noundef %n, ptr noundef captures(none) %a) local_unnamed_addr #0 {
entry:
  %t = alloca [16 x float], align 16
  %cmp39 = icmp sgt i32 %n, 0
  br i1 %cmp39, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.cond.cleanup12, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.cond.cleanup12
  %indvars.iv47 = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next48, %for.cond.cleanup12 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %t) #18
  %arrayidx = getelementptr inbounds nuw [16 x float], ptr %a, i64 %indvars.iv47
  br label %for.body4

for.body4:                                        ; preds = %for.body, %for.body4
  %indvars.iv = phi i64 [ 0, %for.body ], [ %indvars.iv.next, %for.body4 ]
  %arrayidx6 = getelementptr inbounds nuw float, ptr %arrayidx, i64 %indvars.iv
  %0 = load float, ptr %arrayidx6, align 4, !tbaa !30
  %mul = fmul float %0, 2.000000e+00
  %arrayidx8 = getelementptr inbounds nuw float, ptr %t, i64 %indvars.iv
  store float %mul, ptr %arrayidx8, align 4, !tbaa !30
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, 16
  br i1 %exitcond.not, label %for.body13, label %for.body4, !llvm.loop !83

for.cond.cleanup12:                               ; preds = %for.body13
  call void @llvm.lifetime.end.p0(ptr nonnull %t) #18
  %indvars.iv.next48 = add nuw nsw i64 %indvars.iv47, 1
  %exitcond50.not = icmp eq i64 %indvars.iv.next48, %wide.trip.count
  br i1 %exitcond50.not, label %for.cond.cleanup, label %for.body, !llvm.loop !84

for.body13:                                       ; preds = %for.body4, %for.body13
  %indvars.iv42 = phi i64 [ %indvars.iv.next43, %for.body13 ], [ 0, %for.body4 ]
  %1 = sub nuw nsw i64 15, %indvars.iv42
  %arrayidx15 = getelementptr inbounds nuw float, ptr %t, i64 %1
  %2 = load float, ptr %arrayidx15, align 4, !tbaa !30
  %arrayidx19 = getelementptr inbounds nuw float, ptr %arrayidx, i64 %indvars.iv42
  store float %2, ptr %arrayidx19, align 4, !tbaa !30
  %indvars.iv.next43 = add nuw nsw i64 %indvars.iv42, 1
  %exitcond46.not = icmp eq i64 %indvars.iv.next43, 16
  br i1 %exitcond46.not, label %for.cond.cleanup12, label %for.body13, !llvm.loop !85
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @kept_scratch(i32 noundef %n, ptr noundef captures(none) %a) local_unnamed_addr #0 {
entry:
  %t = alloca [16 x float], align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %t) #18
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 16 dereferenceable(64) %t, i8 0, i64 64, i1 false)
  %cmp29 = icmp sgt i32 %n, 0
  br i1 %cmp29, label %for.cond1.preheader.preheader, label %for.cond.cleanup

for.cond1.preheader.preheader:                    ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.preheader, %for.cond.cleanup3
  %indvars.iv32 = phi i64 [ 0, %for.cond1.preheader.preheader ], [ %indvars.iv.next33, %for.cond.cleanup3 ]
  %arrayidx6 = getelementptr inbounds nuw [16 x float], ptr %a, i64 %indvars.iv32
  br label %for.body4

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  call void @llvm.lifetime.end.p0(ptr nonnull %t) #18
  ret void

for.cond.cleanup3:                                ; preds = %for.body4
  %indvars.iv.next33 = add nuw nsw i64 %indvars.iv32, 1
  %exitcond35.not = icmp eq i64 %indvars.iv.next33, %wide.trip.count
  br i1 %exitcond35.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !86

for.body4:                                        ; preds = %for.cond1.preheader, %for.body4
  %indvars.iv = phi i64 [ 0, %for.cond1.preheader ], [ %indvars.iv.next, %for.body4 ]
  %arrayidx = getelementptr inbounds nuw float, ptr %t, i64 %indvars.iv
  %0 = load float, ptr %arrayidx, align 4, !tbaa !30
  %arrayidx8 = getelementptr inbounds nuw float, ptr %arrayidx6, i64 %indvars.iv
  %1 = load float, ptr %arrayidx8, align 4, !tbaa !30
  store float %1, ptr %arrayidx, align 4, !tbaa !30
  store float %0, ptr %arrayidx8, align 4, !tbaa !30
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, 16
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !llvm.loop !87
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @ragged(i32 noundef %n, ptr noalias noundef readonly captures(none) %length) local_unnamed_addr #8 {
entry:
  %cmp19 = icmp sgt i32 %n, 0
  br i1 %cmp19, label %for.cond1.preheader.preheader, label %for.cond.cleanup

for.cond1.preheader.preheader:                    ; preds = %entry
  %wide.trip.count25 = zext nneg i32 %n to i64
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.preheader, %for.cond.cleanup3
  %indvars.iv22 = phi i64 [ 0, %for.cond1.preheader.preheader ], [ %indvars.iv.next23, %for.cond.cleanup3 ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %length, i64 %indvars.iv22
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %cmp217 = icmp sgt i32 %0, 0
  br i1 %cmp217, label %for.body4.lr.ph, label %for.cond.cleanup3

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %arrayidx6 = getelementptr inbounds nuw [48 x float], ptr @T, i64 %indvars.iv22
  %wide.trip.count = zext nneg i32 %0 to i64
  br label %for.body4

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
  %indvars.iv.next23 = add nuw nsw i64 %indvars.iv22, 1
  %exitcond26.not = icmp eq i64 %indvars.iv.next23, %wide.trip.count25
  br i1 %exitcond26.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !88

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %indvars.iv = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
  %arrayidx8 = getelementptr inbounds nuw float, ptr %arrayidx6, i64 %indvars.iv
  %1 = load float, ptr %arrayidx8, align 4, !tbaa !30
  %mul = fmul float %1, 2.000000e+00
  store float %mul, ptr %arrayidx8, align 4, !tbaa !30
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !llvm.loop !89
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @escape_time(i32 noundef %n, ptr noalias noundef readonly captures(none) %c, ptr noalias noundef writeonly captures(none) %out) local_unnamed_addr #0 {
entry:
  %cmp15 = icmp sgt i32 %n, 0
  br i1 %cmp15, label %while.cond.preheader.preheader, label %for.cond.cleanup

while.cond.preheader.preheader:                   ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %while.cond.preheader

while.cond.preheader:                             ; preds = %while.cond.preheader.preheader, %while.end
  %indvars.iv = phi i64 [ 0, %while.cond.preheader.preheader ], [ %indvars.iv.next, %while.end ]
  %arrayidx = getelementptr inbounds nuw double, ptr %c, i64 %indvars.iv
  %0 = load double, ptr %arrayidx, align 8, !tbaa !8
  br label %while.body

for.cond.cleanup:                                 ; preds = %while.end, %entry
  ret void

while.body:                                       ; preds = %while.cond.preheader, %while.body
  %k.014 = phi i32 [ 0, %while.cond.preheader ], [ %inc, %while.body ]
  %z.013 = phi double [ 0.000000e+00, %while.cond.preheader ], [ %1, %while.body ]
  %1 = tail call double @llvm.fmuladd.f64(double %z.013, double %z.013, double %0)
  %inc = add nuw nsw i32 %k.014, 1
  %cmp1 = icmp samesign ult i32 %k.014, 98
  %cmp2 = fcmp olt double %1, 2.000000e+00
  %2 = select i1 %cmp1, i1 %cmp2, i1 false
  br i1 %2, label %while.body, label %while.end, !llvm.loop !90

while.end:                                        ; preds = %while.body
  %arrayidx4 = getelementptr inbounds nuw i32, ptr %out, i64 %indvars.iv
  store i32 %inc, ptr %arrayidx4, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %while.cond.preheader, !llvm.loop !91
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @first_in_row(i32 noundef %n, i32 noundef %m, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %out) local_unnamed_addr #0 {
entry:
  %cmp25 = icmp sgt i32 %n, 0
  br i1 %cmp25, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %cmp223 = icmp sgt i32 %m, 0
  %0 = sext i32 %m to i64
  %wide.trip.count35 = zext nneg i32 %n to i64
  %wide.trip.count = zext nneg i32 %m to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %cleanup, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %cleanup
  %indvars.iv31 = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next32, %cleanup ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %out, i64 %indvars.iv31
  store i32 -1, ptr %arrayidx, align 4, !tbaa !4
  br i1 %cmp223, label %for.body4.lr.ph, label %cleanup

for.body4.lr.ph:                                  ; preds = %for.body
  %1 = mul nuw nsw i64 %indvars.iv31, %0
  %invariant.gep = getelementptr i32, ptr %a, i64 %1
  br label %for.body4

for.body4:                                        ; preds = %for.body4.lr.ph, %for.inc
  %indvars.iv = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next, %for.inc ]
  %gep = getelementptr i32, ptr %invariant.gep, i64 %indvars.iv
  %2 = load i32, ptr %gep, align 4, !tbaa !4
  %tobool.not = icmp eq i32 %2, 0
  br i1 %tobool.not, label %for.inc, label %if.then

if.then:                                          ; preds = %for.body4
  %3 = trunc nuw nsw i64 %indvars.iv to i32
  store i32 %3, ptr %arrayidx, align 4, !tbaa !4
  br label %cleanup

for.inc:                                          ; preds = %for.body4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %cleanup, label %for.body4, !llvm.loop !92

cleanup:                                          ; preds = %for.inc, %for.body, %if.then
  %indvars.iv.next32 = add nuw nsw i64 %indvars.iv31, 1
  %exitcond36.not = icmp eq i64 %indvars.iv.next32, %wide.trip.count35
  br i1 %exitcond36.not, label %for.cond.cleanup, label %for.body, !llvm.loop !93
}

; Function Attrs: nofree norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @row_pointers(i32 noundef %n, ptr noundef readonly captures(none) %a, ptr noundef readonly captures(none) %x, ptr noalias noundef captures(none) %y) local_unnamed_addr #9 {
entry:
  %cmp23 = icmp sgt i32 %n, 0
  br i1 %cmp23, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %wide.trip.count29 = zext nneg i32 %n to i64
  br label %for.body4.lr.ph

for.body4.lr.ph:                                  ; preds = %for.cond.cleanup3, %for.cond1.preheader.lr.ph
  %indvars.iv26 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next27, %for.cond.cleanup3 ]
  %arrayidx = getelementptr inbounds nuw ptr, ptr %a, i64 %indvars.iv26
  %0 = load ptr, ptr %arrayidx, align 8, !tbaa !94
  %arrayidx10 = getelementptr inbounds nuw double, ptr %y, i64 %indvars.iv26
  %arrayidx10.promoted = load double, ptr %arrayidx10, align 8, !tbaa !8
  br label %for.body4

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void

for.cond.cleanup3:                                ; preds = %for.body4
  store double %4, ptr %arrayidx10, align 8, !tbaa !8
  %indvars.iv.next27 = add nuw nsw i64 %indvars.iv26, 1
  %exitcond30.not = icmp eq i64 %indvars.iv.next27, %wide.trip.count29
  br i1 %exitcond30.not, label %for.cond.cleanup, label %for.body4.lr.ph, !llvm.loop !96

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %indvars.iv = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
  %1 = phi double [ %arrayidx10.promoted, %for.body4.lr.ph ], [ %4, %for.body4 ]
  %arrayidx6 = getelementptr inbounds nuw double, ptr %0, i64 %indvars.iv
  %2 = load double, ptr %arrayidx6, align 8, !tbaa !8
  %arrayidx8 = getelementptr inbounds nuw double, ptr %x, i64 %indvars.iv
  %3 = load double, ptr %arrayidx8, align 8, !tbaa !8
  %4 = tail call double @llvm.fmuladd.f64(double %2, double %3, double %1)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count29
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !llvm.loop !97
}

; Function Attrs: nofree norecurse nosync nounwind memory(write, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @write_row_pointers(i32 noundef %n, ptr noundef readonly captures(none) %a) local_unnamed_addr #10 {
entry:
  %cmp19 = icmp sgt i32 %n, 0
  br i1 %cmp19, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %wide.trip.count26 = zext nneg i32 %n to i64
  br label %for.body4.lr.ph

for.body4.lr.ph:                                  ; preds = %for.cond.cleanup3, %for.cond1.preheader.lr.ph
  %indvars.iv23 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next24, %for.cond.cleanup3 ]
  %arrayidx = getelementptr inbounds nuw ptr, ptr %a, i64 %indvars.iv23
  %0 = load ptr, ptr %arrayidx, align 8, !tbaa !94
  br label %for.body4

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void

for.cond.cleanup3:                                ; preds = %for.body4
  %indvars.iv.next24 = add nuw nsw i64 %indvars.iv23, 1
  %exitcond27.not = icmp eq i64 %indvars.iv.next24, %wide.trip.count26
  br i1 %exitcond27.not, label %for.cond.cleanup, label %for.body4.lr.ph, !llvm.loop !98

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %indvars.iv = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
  %1 = add nuw nsw i64 %indvars.iv, %indvars.iv23
  %2 = trunc nuw i64 %1 to i32
  %conv = uitofp nneg i32 %2 to double
  %arrayidx6 = getelementptr inbounds nuw double, ptr %0, i64 %indvars.iv
  store double %conv, ptr %arrayidx6, align 8, !tbaa !8
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count26
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !llvm.loop !99
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @either_side(i32 noundef %n, i32 noundef %c, ptr noundef captures(none) %a) local_unnamed_addr #0 {
entry:
  %tobool.not = icmp eq i32 %c, 0
  %cond.v = select i1 %tobool.not, i64 8, i64 4
  %cond = getelementptr inbounds nuw i8, ptr %a, i64 %cond.v
  %cmp9 = icmp sgt i32 %n, 0
  br i1 %cmp9, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = shl nsw i32 %0, 1
  %arrayidx3 = getelementptr inbounds nuw i32, ptr %cond, i64 %indvars.iv
  store i32 %mul, ptr %arrayidx3, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !100
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @two_bounds(i32 noundef %n, i32 noundef %m, ptr noundef captures(none) %a) local_unnamed_addr #0 {
entry:
  %invariant.smin = tail call i32 @llvm.smin.i32(i32 %n, i32 %m)
  %0 = icmp sgt i32 %invariant.smin, 0
  br i1 %0, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %invariant.smin to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  %1 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = shl nsw i32 %1, 1
  store i32 %mul, ptr %arrayidx, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !101
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @below_pointer(ptr noundef captures(address) %p, ptr noundef readonly captures(none) %q, i32 noundef %n) local_unnamed_addr #0 {
entry:
  %idx.ext = sext i32 %n to i64
  %add.ptr.idx = shl nsw i64 %idx.ext, 2
  %add.ptr = getelementptr inbounds i8, ptr %p, i64 %add.ptr.idx
  %cmp4 = icmp sgt i32 %n, 0
  br i1 %cmp4, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %entry, %for.body
  %p.addr.06 = phi ptr [ %incdec.ptr1, %for.body ], [ %p, %entry ]
  %q.addr.05 = phi ptr [ %incdec.ptr, %for.body ], [ %q, %entry ]
  %incdec.ptr = getelementptr inbounds nuw i8, ptr %q.addr.05, i64 4
  %0 = load float, ptr %q.addr.05, align 4, !tbaa !30
  %incdec.ptr1 = getelementptr inbounds nuw i8, ptr %p.addr.06, i64 4
  %1 = load float, ptr %p.addr.06, align 4, !tbaa !30
  %add = fadd float %0, %1
  store float %add, ptr %p.addr.06, align 4, !tbaa !30
  %cmp = icmp ult ptr %incdec.ptr1, %add.ptr
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !102
}

; Function Attrs: nofree nounwind uwtable
define dso_local void @checked_data(i32 noundef %n, ptr noundef captures(none) %a) local_unnamed_addr #11 {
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
  %arrayidx = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv
  %0 = load double, ptr %arrayidx, align 8, !tbaa !8
  %cmp1 = fcmp olt double %0, 0.000000e+00
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  tail call void @abort() #19
  unreachable

if.end:                                           ; preds = %for.body
  %call = tail call double @log(double noundef %0) #18, !tbaa !4
  store double %call, ptr %arrayidx, align 8, !tbaa !8
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !103
}

; Function Attrs: cold nofree noreturn nounwind
declare void @abort() local_unnamed_addr #12

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(errnomem: write)
declare double @log(double noundef) local_unnamed_addr #13

; Function Attrs: nounwind uwtable
define dso_local void @sometimes_reports(i32 noundef %n, ptr noundef captures(none) %a) local_unnamed_addr #14 {
entry:
  %cmp7 = icmp sgt i32 %n, 0
  br i1 %cmp7, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %if.end, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %if.end
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %if.end ]
  %cmp1 = icmp samesign ugt i64 %indvars.iv, 100
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %0 = trunc nuw nsw i64 %indvars.iv to i32
  tail call void @report(i32 noundef %0) #18
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  %1 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %inc = add nsw i32 %1, 1
  store i32 %inc, ptr %arrayidx, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !104
}

declare void @report(i32 noundef) local_unnamed_addr #15

; Function Attrs: nounwind uwtable
define dso_local void @random_fill(i32 noundef %n, ptr noundef writeonly captures(none) %a) local_unnamed_addr #14 {
entry:
  %cmp3 = icmp sgt i32 %n, 0
  br i1 %cmp3, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %call = tail call i32 @rand() #18
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  store i32 %call, ptr %arrayidx, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !105
}

; Function Attrs: nounwind
declare i32 @rand() local_unnamed_addr #16

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @ring(i32 noundef %n, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %r) local_unnamed_addr #0 {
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
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %and = and i64 %indvars.iv, 7
  %arrayidx2 = getelementptr inbounds nuw i32, ptr %r, i64 %and
  store i32 %0, ptr %arrayidx2, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !106
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @by_cases(i32 noundef %n, ptr noundef captures(none) %a) local_unnamed_addr #0 {
entry:
  %cmp12 = icmp sgt i32 %n, 0
  br i1 %cmp12, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.inc
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.inc ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %rem = srem i32 %0, 3
  switch i32 %rem, label %for.inc [
    i32 0, label %for.inc.sink.split
    i32 1, label %sw.bb3
  ]

sw.bb3:                                           ; preds = %for.body
  %mul = mul nsw i32 %0, 7
  br label %for.inc.sink.split

for.inc.sink.split:                               ; preds = %for.body, %sw.bb3
  %.sink = phi i32 [ %mul, %sw.bb3 ], [ 5, %for.body ]
  store i32 %.sink, ptr %arrayidx, align 4, !tbaa !4
  br label %for.inc

for.inc:                                          ; preds = %for.inc.sink.split, %for.body
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !107
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @own_bound(ptr noundef captures(none) %a) local_unnamed_addr #0 {
entry:
  %0 = load i32, ptr %a, align 4, !tbaa !4
  %cmp6 = icmp sgt i32 %0, 0
  br i1 %cmp6, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %entry, %for.body
  %indvars.iv = phi i64 [ %indvars.iv.next, %for.body ], [ 0, %entry ]
  %arrayidx1 = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  %1 = trunc i64 %indvars.iv to i32
  %2 = mul i32 %1, 3
  %3 = add i32 %2, 9
  store i32 %3, ptr %arrayidx1, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %4 = load i32, ptr %a, align 4, !tbaa !4
  %5 = sext i32 %4 to i64
  %cmp = icmp slt i64 %indvars.iv.next, %5
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !108
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @byte_counter(i32 noundef %n, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %b) local_unnamed_addr #0 {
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
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %idxprom1 = and i64 %indvars.iv, 255
  %arrayidx2 = getelementptr inbounds nuw i32, ptr %b, i64 %idxprom1
  store i32 %0, ptr %arrayidx2, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !109
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @from_element(i32 noundef %n, i32 noundef %k, ptr noundef captures(none) %a) local_unnamed_addr #0 {
entry:
  %cmp6 = icmp sgt i32 %n, 0
  br i1 %cmp6, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %idxprom = sext i32 %k to i64
  %arrayidx = getelementptr inbounds double, ptr %a, i64 %idxprom
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
  %0 = load double, ptr %arrayidx, align 8, !tbaa !8
  %arrayidx2 = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv
  %1 = load double, ptr %arrayidx2, align 8, !tbaa !8
  %div = fdiv double %1, %0
  store double %div, ptr %arrayidx2, align 8, !tbaa !8
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !110
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @increments(i32 noundef %n, ptr noundef readonly captures(none) %x, i32 noundef %incx, ptr noundef captures(none) %y, i32 noundef %incy) local_unnamed_addr #0 {
entry:
  %cmp8 = icmp sgt i32 %n, 0
  br i1 %cmp8, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %0 = sext i32 %incy to i64
  %1 = sext i32 %incx to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv12 = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next13, %for.body ]
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %i.09 = phi i32 [ 0, %for.body.preheader ], [ %inc, %for.body ]
  %arrayidx = getelementptr inbounds double, ptr %x, i64 %indvars.iv12
  %2 = load double, ptr %arrayidx, align 8, !tbaa !8
  %arrayidx2 = getelementptr inbounds double, ptr %y, i64 %indvars.iv
  %3 = load double, ptr %arrayidx2, align 8, !tbaa !8
  %add = fadd double %2, %3
  store double %add, ptr %arrayidx2, align 8, !tbaa !8
  %inc = add nuw nsw i32 %i.09, 1
  %indvars.iv.next13 = add nsw i64 %indvars.iv12, %1
  %indvars.iv.next = add nsw i64 %indvars.iv, %0
  %exitcond.not = icmp eq i32 %inc, %n
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !111
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: write) uwtable
define dso_local void @packed_triangle(i32 noundef %n, ptr noundef writeonly captures(none) %a) local_unnamed_addr #3 {
entry:
  %cmp16 = icmp sgt i32 %n, 0
  br i1 %cmp16, label %for.cond1.preheader, label %for.cond.cleanup

for.cond1.preheader:                              ; preds = %entry, %for.cond.cleanup3
  %indvars.iv22 = phi i64 [ %indvars.iv.next23, %for.cond.cleanup3 ], [ 1, %entry ]
  %i.017 = phi i32 [ %inc6, %for.cond.cleanup3 ], [ 0, %entry ]
  %conv = uitofp nneg i32 %i.017 to double
  %sub = add nsw i32 %i.017, -1
  %mul = mul nsw i32 %sub, %i.017
  %div = sdiv i32 %mul, 2
  %0 = sext i32 %div to i64
  %invariant.gep = getelementptr double, ptr %a, i64 %0
  br label %for.body4

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void

for.cond.cleanup3:                                ; preds = %for.body4
  %inc6 = add nuw nsw i32 %i.017, 1
  %indvars.iv.next23 = add nuw nsw i64 %indvars.iv22, 1
  %exitcond25.not = icmp eq i32 %inc6, %n
  br i1 %exitcond25.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !112

for.body4:                                        ; preds = %for.cond1.preheader, %for.body4
  %indvars.iv = phi i64 [ 0, %for.cond1.preheader ], [ %indvars.iv.next, %for.body4 ]
  %gep = getelementptr double, ptr %invariant.gep, i64 %indvars.iv
  store double %conv, ptr %gep, align 8, !tbaa !8
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %indvars.iv22
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !llvm.loop !113
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @count_down(i64 noundef %n, ptr noundef captures(none) %a) local_unnamed_addr #0 {
entry:
  %tobool.not2 = icmp eq i64 %n, 0
  br i1 %tobool.not2, label %while.end, label %while.body

while.body:                                       ; preds = %entry, %while.body
  %n.addr.03 = phi i64 [ %dec, %while.body ], [ %n, %entry ]
  %dec = add i64 %n.addr.03, -1
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %dec
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %add = add nsw i32 %0, 2
  store i32 %add, ptr %arrayidx, align 4, !tbaa !4
  %tobool.not = icmp eq i64 %dec, 0
  br i1 %tobool.not, label %while.end, label %while.body, !llvm.loop !114

while.end:                                        ; preds = %while.body, %entry
  ret void
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @blocks(i32 noundef %n, ptr noundef captures(none) %a) local_unnamed_addr #0 {
entry:
  %cmp32 = icmp sgt i32 %n, 0
  br i1 %cmp32, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %0 = zext nneg i32 %n to i64
  br label %for.cond6.preheader.preheader

for.cond.loopexit:                                ; preds = %for.cond.cleanup8
  %cmp = icmp sgt i32 %n, %indvars
  br i1 %cmp, label %for.cond6.preheader.preheader, label %for.cond.cleanup, !llvm.loop !115

for.cond6.preheader.preheader:                    ; preds = %for.cond.loopexit, %for.cond1.preheader.lr.ph
  %indvars.iv36 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next37, %for.cond.loopexit ]
  %indvars.iv.next37 = add nuw nsw i64 %indvars.iv36, 16
  %indvars = trunc i64 %indvars.iv.next37 to i32
  %invariant.smin = tail call i32 @llvm.smin.i32(i32 %indvars, i32 %n)
  %1 = sext i32 %invariant.smin to i64
  br label %for.body9.lr.ph

for.cond.cleanup:                                 ; preds = %for.cond.loopexit, %entry
  ret void

for.body9.lr.ph:                                  ; preds = %for.cond.cleanup8, %for.cond6.preheader.preheader
  %indvars.iv38 = phi i64 [ %indvars.iv36, %for.cond6.preheader.preheader ], [ %indvars.iv.next39, %for.cond.cleanup8 ]
  %2 = mul nuw nsw i64 %indvars.iv38, %0
  %invariant.gep = getelementptr inbounds nuw double, ptr %a, i64 %2
  br label %for.body9

for.cond.cleanup8:                                ; preds = %for.body9
  %indvars.iv.next39 = add nuw nsw i64 %indvars.iv38, 1
  %3 = icmp slt i64 %indvars.iv.next39, %1
  br i1 %3, label %for.body9.lr.ph, label %for.cond.loopexit, !llvm.loop !116

for.body9:                                        ; preds = %for.body9.lr.ph, %for.body9
  %indvars.iv = phi i64 [ 0, %for.body9.lr.ph ], [ %indvars.iv.next, %for.body9 ]
  %gep = getelementptr inbounds nuw double, ptr %invariant.gep, i64 %indvars.iv
  %4 = load double, ptr %gep, align 8, !tbaa !8
  %mul11 = fmul double %4, 2.000000e+00
  store double %mul11, ptr %gep, align 8, !tbaa !8
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %0
  br i1 %exitcond.not, label %for.cond.cleanup8, label %for.body9, !llvm.loop !117
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @by_last(ptr noundef captures(address) %first, ptr noundef readonly captures(address) %last) local_unnamed_addr #0 {
entry:
  %cmp.not4 = icmp eq ptr %first, %last
  br i1 %cmp.not4, label %for.cond.cleanup, label %for.body.lr.ph

for.body.lr.ph:                                   ; preds = %entry
  %arrayidx = getelementptr inbounds i8, ptr %last, i64 -4
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %p.05 = phi ptr [ %first, %for.body.lr.ph ], [ %incdec.ptr, %for.body ]
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %1 = load i32, ptr %p.05, align 4, !tbaa !4
  %sub = sub nsw i32 %1, %0
  store i32 %sub, ptr %p.05, align 4, !tbaa !4
  %incdec.ptr = getelementptr inbounds nuw i8, ptr %p.05, i64 4
  %cmp.not = icmp eq ptr %incdec.ptr, %last
  br i1 %cmp.not, label %for.cond.cleanup, label %for.body, !llvm.loop !118
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @sliding(i32 noundef %n, ptr noalias noundef writeonly captures(none) %out, ptr noalias noundef readonly captures(none) %in) local_unnamed_addr #0 {
entry:
  %cmp33 = icmp sgt i32 %n, 0
  br i1 %cmp33, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %0 = zext nneg i32 %n to i64
  br label %for.body4.lr.ph

for.body4.lr.ph:                                  ; preds = %for.cond.cleanup3, %for.cond1.preheader.lr.ph
  %indvars.iv37 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next38, %for.cond.cleanup3 ]
  %1 = mul nuw nsw i64 %indvars.iv37, %0
  br label %for.body4

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void

for.cond.cleanup3:                                ; preds = %for.body4
  %indvars.iv.next38 = add nuw nsw i64 %indvars.iv37, 1
  %exitcond42.not = icmp eq i64 %indvars.iv.next38, %0
  br i1 %exitcond42.not, label %for.cond.cleanup, label %for.body4.lr.ph, !llvm.loop !119

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %indvars.iv = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
  %2 = add nuw nsw i64 %indvars.iv, %1
  %arrayidx = getelementptr inbounds nuw i32, ptr %in, i64 %2
  %3 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %arrayidx9 = getelementptr i8, ptr %arrayidx, i64 4
  %4 = load i32, ptr %arrayidx9, align 4, !tbaa !4
  %add10 = add nsw i32 %4, %3
  %arrayidx14 = getelementptr inbounds nuw i32, ptr %out, i64 %2
  store i32 %add10, ptr %arrayidx14, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %0
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !llvm.loop !120
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @step_by_parameter(i32 noundef %n, i32 noundef %s, ptr noundef captures(none) %x) local_unnamed_addr #0 {
entry:
  %cmp3 = icmp sgt i32 %n, 0
  br i1 %cmp3, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %0 = sext i32 %s to i64
  %1 = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds double, ptr %x, i64 %indvars.iv
  %2 = load double, ptr %arrayidx, align 8, !tbaa !8
  %mul = fmul double %2, 2.000000e+00
  store double %mul, ptr %arrayidx, align 8, !tbaa !8
  %indvars.iv.next = add nsw i64 %indvars.iv, %0
  %cmp = icmp slt i64 %indvars.iv.next, %1
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !121
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: write) uwtable
define dso_local void @tiles_that_touch(i32 noundef %n, i32 noundef %b, ptr noundef writeonly captures(none) %x) local_unnamed_addr #3 {
entry:
  %cmp17 = icmp sgt i32 %n, 0
  br i1 %cmp17, label %for.cond1.preheader.preheader, label %for.cond.cleanup

for.cond1.preheader.preheader:                    ; preds = %entry
  %0 = sext i32 %b to i64
  %1 = zext nneg i32 %n to i64
  %cmp2.not15 = icmp slt i32 %b, 0
  br label %for.cond1.preheader

for.cond.loopexit:                                ; preds = %for.body4, %for.cond1.preheader
  %cmp = icmp slt i64 %indvars.iv.next, %1
  br i1 %cmp, label %for.cond1.preheader, label %for.cond.cleanup, !llvm.loop !122

for.cond1.preheader:                              ; preds = %for.cond1.preheader.preheader, %for.cond.loopexit
  %indvars.iv = phi i64 [ 0, %for.cond1.preheader.preheader ], [ %indvars.iv.next, %for.cond.loopexit ]
  %indvars.iv.next = add nsw i64 %indvars.iv, %0
  br i1 %cmp2.not15, label %for.cond.loopexit, label %for.body4.lr.ph

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %2 = trunc nsw i64 %indvars.iv to i32
  %conv = sitofp i32 %2 to double
  br label %for.body4

for.cond.cleanup:                                 ; preds = %for.cond.loopexit, %entry
  ret void

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %indvars.iv19 = phi i64 [ %indvars.iv, %for.body4.lr.ph ], [ %indvars.iv.next20, %for.body4 ]
  %arrayidx = getelementptr inbounds double, ptr %x, i64 %indvars.iv19
  store double %conv, ptr %arrayidx, align 8, !tbaa !8
  %indvars.iv.next20 = add nsw i64 %indvars.iv19, 1
  %cmp2.not.not = icmp slt i64 %indvars.iv19, %indvars.iv.next
  br i1 %cmp2.not.not, label %for.body4, label %for.cond.loopexit, !llvm.loop !123
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @guessed_rows(i32 noundef %n, ptr noundef readonly captures(none) %len, ptr noundef writeonly captures(none) %x) local_unnamed_addr #0 {
entry:
  %cmp18 = icmp sgt i32 %n, 0
  br i1 %cmp18, label %for.cond1.preheader.preheader, label %for.cond.cleanup

for.cond1.preheader.preheader:                    ; preds = %entry
  %wide.trip.count26 = zext nneg i32 %n to i64
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.preheader, %for.cond.cleanup3
  %indvars.iv22 = phi i64 [ 0, %for.cond1.preheader.preheader ], [ %indvars.iv.next23, %for.cond.cleanup3 ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %len, i64 %indvars.iv22
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %cmp216 = icmp sgt i32 %0, 0
  br i1 %cmp216, label %for.body4.lr.ph, label %for.cond.cleanup3

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %1 = trunc nuw nsw i64 %indvars.iv22 to i32
  %conv = uitofp nneg i32 %1 to double
  %2 = shl i64 %indvars.iv22, 3
  %3 = and i64 %2, 4294967288
  %wide.trip.count = zext nneg i32 %0 to i64
  %invariant.gep = getelementptr inbounds nuw double, ptr %x, i64 %3
  br label %for.body4

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
  %indvars.iv.next23 = add nuw nsw i64 %indvars.iv22, 1
  %exitcond27.not = icmp eq i64 %indvars.iv.next23, %wide.trip.count26
  br i1 %exitcond27.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !124

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %indvars.iv = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
  %gep = getelementptr inbounds nuw double, ptr %invariant.gep, i64 %indvars.iv
  store double %conv, ptr %gep, align 8, !tbaa !8
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !llvm.loop !125
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: write) uwtable
define dso_local void @chunks_that_touch(i32 noundef %c, i32 noundef %b, ptr noundef writeonly captures(none) %x) local_unnamed_addr #3 {
entry:
  %cmp18 = icmp sgt i32 %c, 0
  br i1 %cmp18, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %cmp3.not16 = icmp slt i32 %b, 0
  br label %for.body

for.cond.loopexit:                                ; preds = %for.body5, %for.body
  %indvars.iv.next = add i32 %indvars.iv, %b
  %exitcond.not = icmp eq i32 %add, %c
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !126

for.cond.cleanup:                                 ; preds = %for.cond.loopexit, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.cond.loopexit
  %indvars.iv = phi i32 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.cond.loopexit ]
  %t.019 = phi i32 [ 0, %for.body.preheader ], [ %add, %for.cond.loopexit ]
  %add = add nuw nsw i32 %t.019, 1
  %mul2 = mul nsw i32 %add, %b
  br i1 %cmp3.not16, label %for.cond.loopexit, label %for.body5.lr.ph

for.body5.lr.ph:                                  ; preds = %for.body
  %0 = zext i32 %indvars.iv to i64
  %conv = uitofp nneg i32 %t.019 to double
  br label %for.body5

for.body5:                                        ; preds = %for.body5.lr.ph, %for.body5
  %indvars.iv20 = phi i64 [ %0, %for.body5.lr.ph ], [ %indvars.iv.next21, %for.body5 ]
  %arrayidx = getelementptr inbounds nuw double, ptr %x, i64 %indvars.iv20
  store double %conv, ptr %arrayidx, align 8, !tbaa !8
  %indvars.iv.next21 = add nuw nsw i64 %indvars.iv20, 1
  %1 = trunc nuw i64 %indvars.iv20 to i32
  %cmp3.not.not = icmp sgt i32 %mul2, %1
  br i1 %cmp3.not.not, label %for.body5, label %for.cond.loopexit, !llvm.loop !127
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @ragged_flat(i32 noundef %n, i32 noundef %m, ptr noalias noundef readonly captures(none) %len, ptr noundef writeonly captures(none) %x) local_unnamed_addr #0 {
entry:
  %cmp20 = icmp sgt i32 %n, 0
  br i1 %cmp20, label %for.cond1.preheader.preheader, label %for.cond.cleanup

for.cond1.preheader.preheader:                    ; preds = %entry
  %0 = sext i32 %m to i64
  %wide.trip.count29 = zext nneg i32 %n to i64
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.preheader, %for.cond.cleanup3
  %indvars.iv25 = phi i64 [ 0, %for.cond1.preheader.preheader ], [ %indvars.iv.next26, %for.cond.cleanup3 ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %len, i64 %indvars.iv25
  %1 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %cmp218 = icmp sgt i32 %1, 0
  br i1 %cmp218, label %for.body4.lr.ph, label %for.cond.cleanup3

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %2 = mul nsw i64 %indvars.iv25, %0
  %wide.trip.count = zext nneg i32 %1 to i64
  %invariant.gep = getelementptr double, ptr %x, i64 %2
  br label %for.body4

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
  %indvars.iv.next26 = add nuw nsw i64 %indvars.iv25, 1
  %exitcond30.not = icmp eq i64 %indvars.iv.next26, %wide.trip.count29
  br i1 %exitcond30.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !128

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %indvars.iv = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
  %3 = add nuw nsw i64 %indvars.iv, %indvars.iv25
  %4 = trunc nsw i64 %3 to i32
  %conv = uitofp nneg i32 %4 to double
  %gep = getelementptr double, ptr %invariant.gep, i64 %indvars.iv
  store double %conv, ptr %gep, align 8, !tbaa !8
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !llvm.loop !129
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #17

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.umax.i8(i8, i8) #17

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nofree norecurse nosync nounwind memory(argmem: write) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nofree norecurse nosync nounwind memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #8 = { nofree norecurse nosync nounwind memory(readwrite, argmem: read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #9 = { nofree norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #10 = { nofree norecurse nosync nounwind memory(write, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #11 = { nofree nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #12 = { cold nofree noreturn nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #13 = { mustprogress nocallback nofree nounwind willreturn memory(errnomem: write) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #14 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #15 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #16 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #17 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #18 = { nounwind }
attributes #19 = { noreturn nounwind }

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
!18 = distinct !{!18, !11, !12}
!19 = distinct !{!19, !11, !12}
!20 = distinct !{!20, !11, !12}
!21 = distinct !{!21, !11, !12}
!22 = distinct !{!22, !11, !12}
!23 = distinct !{!23, !11, !12}
!24 = distinct !{!24, !11, !12}
!25 = distinct !{!25, !11, !12}
!26 = !{!6, !6, i64 0}
!27 = distinct !{!27, !11, !12}
!28 = distinct !{!28, !11, !12}
!29 = distinct !{!29, !11, !12}
!30 = !{!31, !31, i64 0}
!31 = !{!"float", !6, i64 0}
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
!42 = distinct !{!42, !11, !12}
!43 = distinct !{!43, !11, !12}
!44 = distinct !{!44, !11, !12}
!45 = distinct !{!45, !11, !12}
!46 = distinct !{!46, !11, !12}
!47 = distinct !{!47, !11, !12}
!48 = distinct !{!48, !11, !12}
!49 = distinct !{!49, !11, !12}
!50 = distinct !{!50, !11, !12}
!51 = distinct !{!51, !11, !12}
!52 = !{!53, !54, i64 0}
!53 = !{!"stats", !54, i64 0, !9, i64 8}
!54 = !{!"long", !6, i64 0}
!55 = !{!53, !9, i64 8}
!56 = distinct !{!56, !11, !12}
!57 = distinct !{!57, !11, !12}
!58 = distinct !{!58, !11, !12}
!59 = distinct !{!59, !11, !12}
!60 = distinct !{!60, !11, !12}
!61 = distinct !{!61, !11, !12}
!62 = distinct !{!62, !11, !12}
!63 = distinct !{!63, !11, !12}
!64 = distinct !{!64, !11, !12}
!65 = distinct !{!65, !11, !12}
!66 = distinct !{!66, !11, !12}
!67 = distinct !{!67, !11, !12}
!68 = !{!69, !5, i64 4}
!69 = !{!"image", !5, i64 0, !5, i64 4, !70, i64 8}
!70 = !{!"p1 omnipotent char", !71, i64 0}
!71 = !{!"any pointer", !6, i64 0}
!72 = !{!69, !5, i64 0}
!73 = distinct !{!73, !11, !12}
!74 = !{!69, !70, i64 8}
!75 = distinct !{!75, !11, !12}
!76 = distinct !{!76, !11, !12}
!77 = distinct !{!77, !11, !12}
!78 = distinct !{!78, !11, !12}
!79 = distinct !{!79, !11, !12}
!80 = distinct !{!80, !11, !12}
!81 = distinct !{!81, !11, !12}
!82 = distinct !{!82, !11, !12}
!83 = distinct !{!83, !11, !12}
!84 = distinct !{!84, !11, !12}
!85 = distinct !{!85, !11, !12}
!86 = distinct !{!86, !11, !12}
!87 = distinct !{!87, !11, !12}
!88 = distinct !{!88, !11, !12}
!89 = distinct !{!89, !11, !12}
!90 = distinct !{!90, !11, !12}
!91 = distinct !{!91, !11, !12}
!92 = distinct !{!92, !11, !12}
!93 = distinct !{!93, !11, !12}
!94 = !{!95, !95, i64 0}
!95 = !{!"p1 double", !71, i64 0}
!96 = distinct !{!96, !11, !12}
!97 = distinct !{!97, !11, !12}
!98 = distinct !{!98, !11, !12}
!99 = distinct !{!99, !11, !12}
!100 = distinct !{!100, !11, !12}
!101 = distinct !{!101, !11, !12}
!102 = distinct !{!102, !11, !12}
!103 = distinct !{!103, !11, !12}
!104 = distinct !{!104, !11, !12}
!105 = distinct !{!105, !11, !12}
!106 = distinct !{!106, !11, !12}
!107 = distinct !{!107, !11, !12}
!108 = distinct !{!108, !11, !12}
!109 = distinct !{!109, !11, !12}
!110 = distinct !{!110, !11, !12}
!111 = distinct !{!111, !11, !12}
!112 = distinct !{!112, !11, !12}
!113 = distinct !{!113, !11, !12}
!114 = distinct !{!114, !11, !12}
!115 = distinct !{!115, !11, !12}
!116 = distinct !{!116, !11, !12}
!117 = distinct !{!117, !11, !12}
!118 = distinct !{!118, !11, !12}
!119 = distinct !{!119, !11, !12}
!120 = distinct !{!120, !11, !12}
!121 = distinct !{!121, !11, !12}
!122 = distinct !{!122, !11, !12}
!123 = distinct !{!123, !11, !12}
!124 = distinct !{!124, !11, !12}
!125 = distinct !{!125, !11, !12}
!126 = distinct !{!126, !11, !12}
!127 = distinct !{!127, !11, !12}
!128 = distinct !{!128, !11, !12}
!129 = distinct !{!129, !11, !12}
