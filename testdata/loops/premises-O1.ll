; ModuleID = 'premises.c'
source_filename = "premises.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%union.word = type { i32 }

@out = dso_local global [900 x i32] zeroinitializer, align 16
@starts = dso_local local_unnamed_addr constant [2 x ptr] [ptr @out, ptr getelementptr (i8, ptr @out, i64 8)], align 16
@in = dso_local local_unnamed_addr global [900 x i32] zeroinitializer, align 16
@slots = dso_local local_unnamed_addr global [8 x ptr] zeroinitializer, align 16
@grid = dso_local local_unnamed_addr global [30 x [3 x i32]] zeroinitializer, align 16
@total = dso_local local_unnamed_addr global i32 0, align 4
@word = dso_local local_unnamed_addr global %union.word zeroinitializer, align 4
@limits = dso_local local_unnamed_addr global [8 x i32] zeroinitializer, align 16

; Function Attrs: nounwind uwtable
define dso_local noundef i32 @checked_sum(i32 noundef %n) local_unnamed_addr #0 {
entry:
  %cmp6 = icmp sgt i32 %n, 0
  br i1 %cmp6, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %sum.0.lcssa = phi i32 [ 0, %entry ], [ %add, %for.inc ]
  ret i32 %sum.0.lcssa

for.body:                                         ; preds = %for.body.preheader, %for.inc
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.inc ]
  %sum.07 = phi i32 [ 0, %for.body.preheader ], [ %add, %for.inc ]
  %arrayidx = getelementptr inbounds nuw i32, ptr @in, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %add = add nsw i32 %0, %sum.07
  switch i32 %add, label %for.inc [
    i32 13, label %sw.bb
    i32 666, label %sw.bb
    i32 -5, label %sw.bb
  ]

sw.bb:                                            ; preds = %for.body, %for.body, %for.body
  tail call void @fail() #21
  unreachable

for.inc:                                          ; preds = %for.body
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !8
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: noreturn
declare void @fail() local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local void @checked_predecessor(i32 noundef %n) local_unnamed_addr #0 {
entry:
  %cmp3 = icmp sgt i32 %n, 0
  br i1 %cmp3, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %if.end, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %if.end
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %if.end ]
  %was_set.04 = phi i1 [ true, %for.body.preheader ], [ %tobool, %if.end ]
  br i1 %was_set.04, label %if.end, label %if.then

if.then:                                          ; preds = %for.body
  tail call void @fail() #21
  unreachable

if.end:                                           ; preds = %for.body
  %arrayidx = getelementptr inbounds nuw i32, ptr @in, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %tobool = icmp ne i32 %0, 0
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !11
}

; Function Attrs: nounwind uwtable
define dso_local void @ruled_out_by_a_check(i32 noundef %n) local_unnamed_addr #0 {
entry:
  %cmp16 = icmp sgt i32 %n, 0
  br i1 %cmp16, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond:                                         ; preds = %for.body
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !12

for.cond.cleanup:                                 ; preds = %for.cond, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.cond
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.cond ]
  %arrayidx = getelementptr inbounds nuw i32, ptr @in, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %cmp1 = icmp slt i32 %0, 1
  br i1 %cmp1, label %if.then, label %for.cond

if.then:                                          ; preds = %for.body
  tail call void @fail() #21
  unreachable
}

; Function Attrs: nounwind uwtable
define dso_local void @allowed_by_a_check(i32 noundef %n) local_unnamed_addr #0 {
entry:
  %cmp16 = icmp sgt i32 %n, 0
  br i1 %cmp16, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.inc
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.inc ]
  %arrayidx = getelementptr inbounds nuw i32, ptr @in, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %cmp1 = icmp slt i32 %0, 1
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  tail call void @fail() #21
  unreachable

if.end:                                           ; preds = %for.body
  %cmp4 = icmp sgt i32 %0, 3
  br i1 %cmp4, label %if.then5, label %for.inc

if.then5:                                         ; preds = %if.end
  %arrayidx7 = getelementptr inbounds nuw i32, ptr @out, i64 %indvars.iv
  %1 = load i32, ptr %arrayidx7, align 4, !tbaa !4
  %mul = mul nsw i32 %1, 3
  %arrayidx9 = getelementptr inbounds nuw i8, ptr %arrayidx7, i64 4
  store i32 %mul, ptr %arrayidx9, align 4, !tbaa !4
  br label %for.inc

for.inc:                                          ; preds = %if.end, %if.then5
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !13
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @ruled_out_by_a_division(i32 noundef %n) local_unnamed_addr #3 {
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
  %arrayidx = getelementptr inbounds nuw i32, ptr @in, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %1 = trunc nuw nsw i64 %indvars.iv to i32
  %div = sdiv i32 %1, %0
  %arrayidx4 = getelementptr inbounds nuw i32, ptr @out, i64 %indvars.iv
  store i32 %div, ptr %arrayidx4, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !14
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @ruled_out_by_a_load(i32 noundef %n) local_unnamed_addr #4 {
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
  %last.09 = phi i32 [ 0, %for.body.preheader ], [ %spec.select, %for.body ]
  %arrayidx = getelementptr inbounds nuw ptr, ptr @slots, i64 %indvars.iv
  %0 = load ptr, ptr %arrayidx, align 8, !tbaa !15
  %tobool.not = icmp eq ptr %0, null
  %1 = trunc nuw nsw i64 %indvars.iv to i32
  %spec.select = select i1 %tobool.not, i32 %last.09, i32 %1
  %2 = load i32, ptr %0, align 4, !tbaa !4
  %add = add nsw i32 %spec.select, %2
  %arrayidx2 = getelementptr inbounds nuw i32, ptr @out, i64 %indvars.iv
  store i32 %add, ptr %arrayidx2, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !18
}

; Function Attrs: nofree norecurse nosync nounwind memory(read, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local i32 @last_before_a_break(i32 noundef %n, i32 noundef %stop) local_unnamed_addr #5 {
entry:
  %cmp6 = icmp sgt i32 %n, 0
  br i1 %cmp6, label %for.body.preheader, label %cleanup

for.body.preheader:                               ; preds = %entry
  %0 = zext i32 %stop to i64
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.body:                                         ; preds = %for.body, %for.body.preheader
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %cmp1 = icmp eq i64 %indvars.iv, %0
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  %or.cond = select i1 %cmp1, i1 true, i1 %exitcond.not
  br i1 %or.cond, label %cleanup.loopexit, label %for.body, !llvm.loop !19

cleanup.loopexit:                                 ; preds = %for.body
  %arrayidx = getelementptr inbounds nuw i32, ptr @in, i64 %indvars.iv
  %1 = load i32, ptr %arrayidx, align 4, !tbaa !4
  br label %cleanup

cleanup:                                          ; preds = %cleanup.loopexit, %entry
  %last.1 = phi i32 [ 0, %entry ], [ %1, %cleanup.loopexit ]
  ret i32 %last.1
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @set_by_the_first_column(i32 noundef %n) local_unnamed_addr #3 {
entry:
  %cmp27 = icmp sgt i32 %n, 0
  br i1 %cmp27, label %for.cond1.preheader.preheader, label %for.cond.cleanup

for.cond1.preheader.preheader:                    ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.preheader, %for.inc15
  %indvars.iv31 = phi i64 [ 0, %for.cond1.preheader.preheader ], [ %indvars.iv.next32, %for.inc15 ]
  %at.029 = phi i32 [ 0, %for.cond1.preheader.preheader ], [ %spec.select, %for.inc15 ]
  %arrayidx = getelementptr inbounds nuw [3 x i32], ptr @grid, i64 %indvars.iv31
  br label %for.body4

for.cond.cleanup:                                 ; preds = %for.inc15, %entry
  ret void

for.cond.cleanup3:                                ; preds = %for.body4
  %arrayidx8 = getelementptr inbounds nuw [3 x i32], ptr @grid, i64 %indvars.iv31
  %0 = load i32, ptr %arrayidx8, align 4, !tbaa !4
  %tobool10.not = icmp eq i32 %0, 0
  br i1 %tobool10.not, label %if.then11, label %for.inc15

for.body4:                                        ; preds = %for.cond1.preheader, %for.body4
  %indvars.iv = phi i64 [ 0, %for.cond1.preheader ], [ %indvars.iv.next, %for.body4 ]
  %at.125 = phi i32 [ %at.029, %for.cond1.preheader ], [ %spec.select, %for.body4 ]
  %arrayidx6 = getelementptr inbounds nuw i32, ptr %arrayidx, i64 %indvars.iv
  %1 = load i32, ptr %arrayidx6, align 4, !tbaa !4
  %tobool.not = icmp eq i32 %1, 0
  %2 = trunc nuw nsw i64 %indvars.iv to i32
  %spec.select = select i1 %tobool.not, i32 %2, i32 %at.125
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, 3
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !llvm.loop !20

if.then11:                                        ; preds = %for.cond.cleanup3
  %arrayidx13 = getelementptr inbounds nuw i32, ptr @out, i64 %indvars.iv31
  store i32 %spec.select, ptr %arrayidx13, align 4, !tbaa !4
  br label %for.inc15

for.inc15:                                        ; preds = %for.cond.cleanup3, %if.then11
  %indvars.iv.next32 = add nuw nsw i64 %indvars.iv31, 1
  %exitcond34.not = icmp eq i64 %indvars.iv.next32, %wide.trip.count
  br i1 %exitcond34.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !21
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @squared_once(i32 noundef %n) local_unnamed_addr #3 {
entry:
  %cmp7 = icmp sgt i32 %n, 0
  br i1 %cmp7, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %total.promoted = load i32, ptr @total, align 4
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.inc
  %i.09 = phi i32 [ %add, %for.inc ], [ 0, %for.body.preheader ]
  %mul68 = phi i32 [ %mul5, %for.inc ], [ %total.promoted, %for.body.preheader ]
  %add = add nuw nsw i32 %i.09, 1
  %cmp1 = icmp eq i32 %add, %n
  br i1 %cmp1, label %if.then, label %for.inc

if.then:                                          ; preds = %for.body
  %mul = mul nsw i32 %mul68, %mul68
  store i32 %mul, ptr @total, align 4, !tbaa !4
  br label %for.inc

for.inc:                                          ; preds = %for.body, %if.then
  %mul5 = phi i32 [ %mul68, %for.body ], [ %mul, %if.then ]
  %exitcond.not = icmp eq i32 %add, %n
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !22
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @never_set(i32 noundef %n) local_unnamed_addr #3 {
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
  %arrayidx = getelementptr inbounds nuw i32, ptr @out, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = mul nsw i32 %0, 3
  store i32 %mul, ptr %arrayidx, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !23
}

; Function Attrs: nofree norecurse nounwind memory(readwrite, argmem: read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @bounded_length(ptr noundef readonly captures(none) %name) local_unnamed_addr #6 {
entry:
  %call = tail call i64 @strnlen(ptr noundef nonnull dereferenceable(1) %name, i64 noundef 6)
  %conv = trunc i64 %call to i32
  %cmp7 = icmp sgt i32 %conv, 0
  br i1 %cmp7, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = and i64 %call, 2147483647
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %0 = getelementptr inbounds nuw i32, ptr @out, i64 %indvars.iv
  %arrayidx = getelementptr inbounds nuw i8, ptr %0, i64 24
  %1 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = mul nsw i32 %1, 3
  store i32 %mul, ptr %0, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !24
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: read)
declare i64 @strnlen(ptr noundef captures(none), i64 noundef) local_unnamed_addr #7

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @bounded_search() local_unnamed_addr #4 {
entry:
  %call = tail call fastcc i32 @first_free()
  %cmp6 = icmp sgt i32 %call, 0
  br i1 %cmp6, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %call to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %0 = getelementptr inbounds nuw i32, ptr @out, i64 %indvars.iv
  %arrayidx = getelementptr inbounds nuw i8, ptr %0, i64 28
  %1 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = mul nsw i32 %1, 3
  store i32 %mul, ptr %0, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !25
}

; Function Attrs: nofree noinline norecurse nosync nounwind memory(read, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define internal fastcc i32 @first_free() unnamed_addr #8 {
entry:
  br label %for.body

for.body:                                         ; preds = %entry, %for.inc
  %indvars.iv = phi i64 [ 0, %entry ], [ %indvars.iv.next, %for.inc ]
  %arrayidx = getelementptr inbounds nuw i32, ptr @limits, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %tobool.not = icmp eq i32 %0, 0
  br i1 %tobool.not, label %cleanup.split.loop.exit, label %for.inc

for.inc:                                          ; preds = %for.body
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond = icmp eq i64 %indvars.iv.next, 7
  br i1 %exitcond, label %cleanup, label %for.body, !llvm.loop !26

cleanup.split.loop.exit:                          ; preds = %for.body
  %1 = trunc nuw nsw i64 %indvars.iv to i32
  br label %cleanup

cleanup:                                          ; preds = %for.inc, %cleanup.split.loop.exit
  %spec.select = phi i32 [ %1, %cleanup.split.loop.exit ], [ 0, %for.inc ]
  ret i32 %spec.select
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @tested_as_a_whole(i32 noundef %n) local_unnamed_addr #3 {
entry:
  %0 = load i32, ptr @word, align 4, !tbaa !27
  %tobool.not = icmp eq i32 %0, 0
  %cmp6 = icmp sgt i32 %n, 0
  %or.cond = and i1 %tobool.not, %cmp6
  br i1 %or.cond, label %for.body.lr.ph, label %for.end

for.body.lr.ph:                                   ; preds = %entry
  %1 = load i16, ptr getelementptr inbounds nuw (i8, ptr @word, i64 2), align 2, !tbaa !27
  %2 = sext i16 %1 to i64
  %wide.trip.count = zext nneg i32 %n to i64
  %invariant.gep = getelementptr i32, ptr @out, i64 %2
  br label %for.body

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
  %gep = getelementptr i32, ptr %invariant.gep, i64 %indvars.iv
  %3 = load i32, ptr %gep, align 4, !tbaa !4
  %mul = mul nsw i32 %3, 3
  %arrayidx2 = getelementptr inbounds nuw i32, ptr @out, i64 %indvars.iv
  store i32 %mul, ptr %arrayidx2, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.end, label %for.body, !llvm.loop !28

for.end:                                          ; preds = %for.body, %entry
  ret void
}

; Function Attrs: nofree norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @from_a_table(ptr noundef %a, ptr noundef captures(none) initializes((0, 16)) %table, i32 noundef %pick, i32 noundef %n) local_unnamed_addr #9 {
entry:
  %add.ptr = getelementptr inbounds nuw i8, ptr %a, i64 4
  store ptr %add.ptr, ptr %table, align 8, !tbaa !15
  %add.ptr1 = getelementptr inbounds nuw i8, ptr %a, i64 8
  %arrayidx2 = getelementptr inbounds nuw i8, ptr %table, i64 8
  store ptr %add.ptr1, ptr %arrayidx2, align 8, !tbaa !15
  %idxprom = sext i32 %pick to i64
  %arrayidx3 = getelementptr inbounds ptr, ptr %table, i64 %idxprom
  %0 = load ptr, ptr %arrayidx3, align 8, !tbaa !15
  %cmp15 = icmp sgt i32 %n, 0
  br i1 %cmp15, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %arrayidx5 = getelementptr inbounds nuw i32, ptr %0, i64 %indvars.iv
  %1 = load i32, ptr %arrayidx5, align 4, !tbaa !4
  %mul = mul nsw i32 %1, 3
  %arrayidx7 = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  store i32 %mul, ptr %arrayidx7, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !29
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @from_an_initial_value(i32 noundef %pick, i32 noundef %n) local_unnamed_addr #4 {
entry:
  %cmp8 = icmp sgt i32 %n, 0
  br i1 %cmp8, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %idxprom = sext i32 %pick to i64
  %arrayidx = getelementptr inbounds ptr, ptr @starts, i64 %idxprom
  %0 = load ptr, ptr %arrayidx, align 8, !tbaa !15
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %arrayidx2 = getelementptr inbounds nuw i32, ptr %0, i64 %indvars.iv.next
  %1 = load i32, ptr %arrayidx2, align 4, !tbaa !4
  %mul = mul nsw i32 %1, 3
  %arrayidx4 = getelementptr inbounds nuw i32, ptr @out, i64 %indvars.iv
  store i32 %mul, ptr %arrayidx4, align 4, !tbaa !4
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !30
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @from_a_copy(ptr noundef readonly captures(none) %old, ptr noundef captures(none) initializes((0, 16)) %copy, i32 noundef %n) local_unnamed_addr #10 {
entry:
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %copy, ptr noundef nonnull align 8 dereferenceable(16) %old, i64 16, i1 false), !tbaa.struct !31
  %cmp9 = icmp sgt i32 %n, 0
  br i1 %cmp9, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %0 = load ptr, ptr %copy, align 8, !tbaa !34
  %1 = load ptr, ptr %old, align 8, !tbaa !34
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %arrayidx = getelementptr inbounds nuw i32, ptr %0, i64 %indvars.iv.next
  %2 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = mul nsw i32 %2, 3
  %arrayidx3 = getelementptr inbounds nuw i32, ptr %1, i64 %indvars.iv
  store i32 %mul, ptr %arrayidx3, align 4, !tbaa !4
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !36
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #11

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @from_either_view(ptr noundef readonly captures(none) %one, ptr noundef readonly captures(none) %other, i32 noundef %pick, i32 noundef %n) local_unnamed_addr #10 {
entry:
  %cmp8 = icmp sgt i32 %n, 0
  br i1 %cmp8, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq i32 %pick, 0
  %cond = select i1 %tobool.not, ptr %other, ptr %one
  %0 = load ptr, ptr %cond, align 8, !tbaa !34
  %1 = load ptr, ptr %one, align 8, !tbaa !34
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %arrayidx = getelementptr inbounds nuw i32, ptr %0, i64 %indvars.iv.next
  %2 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = mul nsw i32 %2, 3
  %arrayidx3 = getelementptr inbounds nuw i32, ptr %1, i64 %indvars.iv
  store i32 %mul, ptr %arrayidx3, align 4, !tbaa !4
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !37
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @through_a_link(ptr noundef %view, ptr noundef %a, i32 noundef %n) local_unnamed_addr #12 {
entry:
  %link = getelementptr inbounds nuw i8, ptr %view, i64 8
  store ptr %view, ptr %link, align 8, !tbaa !38
  %add.ptr = getelementptr inbounds nuw i8, ptr %a, i64 4
  store ptr %add.ptr, ptr %view, align 8, !tbaa !34
  %cmp12 = icmp sgt i32 %n, 0
  br i1 %cmp12, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %add.ptr, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = mul nsw i32 %0, 3
  %arrayidx4 = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  store i32 %mul, ptr %arrayidx4, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !39
}

; Function Attrs: nounwind uwtable
define dso_local void @through_an_argument(ptr noundef %a, i32 noundef %n) local_unnamed_addr #0 {
entry:
  %rest = alloca ptr, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %rest) #22
  call void @find_rest(ptr noundef %a, ptr noundef nonnull %rest) #22
  %cmp7 = icmp sgt i32 %n, 0
  br i1 %cmp7, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %0 = load ptr, ptr %rest, align 8, !tbaa !15
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  call void @llvm.lifetime.end.p0(ptr nonnull %rest) #22
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %0, i64 %indvars.iv
  %1 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = mul nsw i32 %1, 3
  %arrayidx2 = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  store i32 %mul, ptr %arrayidx2, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !40
}

declare void @find_rest(ptr noundef, ptr noundef) local_unnamed_addr #13

; Function Attrs: nofree norecurse nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @through_an_atomic(ptr noundef %a, i32 noundef %n) local_unnamed_addr #14 {
entry:
  %add.ptr = getelementptr inbounds nuw i8, ptr %a, i64 4
  %0 = ptrtoint ptr %add.ptr to i64
  store atomic i64 %0, ptr @slots seq_cst, align 16
  %cmp7 = icmp sgt i32 %n, 0
  br i1 %cmp7, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %1 = load ptr, ptr @slots, align 16, !tbaa !15
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %1, i64 %indvars.iv
  %2 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = mul nsw i32 %2, 3
  %arrayidx2 = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  store i32 %mul, ptr %arrayidx2, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !41
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: write) uwtable
define dso_local void @equal_strides(ptr noundef writeonly captures(none) %a, i32 noundef %down, i32 noundef %across, i32 noundef %n) local_unnamed_addr #15 {
entry:
  %cmp.not = icmp eq i32 %down, %across
  %cmp120 = icmp sgt i32 %n, 0
  %or.cond = and i1 %cmp.not, %cmp120
  br i1 %or.cond, label %for.cond2.preheader.lr.ph, label %for.end9

for.cond2.preheader.lr.ph:                        ; preds = %entry
  %0 = sext i32 %across to i64
  %1 = sext i32 %down to i64
  %wide.trip.count29 = zext nneg i32 %n to i64
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.cond2.preheader

for.cond2.preheader:                              ; preds = %for.cond2.preheader.lr.ph, %for.cond.cleanup4
  %indvars.iv25 = phi i64 [ 0, %for.cond2.preheader.lr.ph ], [ %indvars.iv.next26, %for.cond.cleanup4 ]
  %2 = mul nsw i64 %indvars.iv25, %1
  %invariant.gep = getelementptr i32, ptr %a, i64 %2
  %3 = trunc nuw nsw i64 %indvars.iv25 to i32
  br label %for.body5

for.cond.cleanup4:                                ; preds = %for.body5
  %indvars.iv.next26 = add nuw nsw i64 %indvars.iv25, 1
  %exitcond30.not = icmp eq i64 %indvars.iv.next26, %wide.trip.count29
  br i1 %exitcond30.not, label %for.end9, label %for.cond2.preheader, !llvm.loop !42

for.body5:                                        ; preds = %for.cond2.preheader, %for.body5
  %indvars.iv = phi i64 [ 0, %for.cond2.preheader ], [ %indvars.iv.next, %for.body5 ]
  %4 = mul nsw i64 %indvars.iv, %0
  %gep = getelementptr i32, ptr %invariant.gep, i64 %4
  store i32 %3, ptr %gep, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup4, label %for.body5, !llvm.loop !43

for.end9:                                         ; preds = %for.cond.cleanup4, %entry
  ret void
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: write) uwtable
define dso_local void @into_the_next_row(ptr noundef writeonly captures(none) %a, i32 noundef %w, i32 noundef %n) local_unnamed_addr #15 {
entry:
  %cmp16 = icmp sgt i32 %n, 0
  br i1 %cmp16, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp214 = icmp sgt i32 %w, 0
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %i.017 = phi i32 [ 0, %for.cond1.preheader.lr.ph ], [ %inc6, %for.cond.cleanup3 ]
  br i1 %cmp214, label %for.body4.lr.ph, label %for.cond.cleanup3

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %mul = mul nuw nsw i32 %i.017, %w
  br label %for.body4

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
  %inc6 = add nuw nsw i32 %i.017, 1
  %exitcond18.not = icmp eq i32 %inc6, %n
  br i1 %exitcond18.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !44

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %j.015 = phi i32 [ 0, %for.body4.lr.ph ], [ %inc, %for.body4 ]
  %shl = shl nuw i32 1, %j.015
  %add = add nuw nsw i32 %shl, %mul
  %idxprom = sext i32 %add to i64
  %arrayidx = getelementptr inbounds i32, ptr %a, i64 %idxprom
  store i32 %i.017, ptr %arrayidx, align 4, !tbaa !4
  %inc = add nuw nsw i32 %j.015, 1
  %exitcond.not = icmp eq i32 %inc, %w
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !llvm.loop !45
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: write) uwtable
define dso_local void @round_the_row(ptr noundef writeonly captures(none) %a, i32 noundef %w, i32 noundef %n) local_unnamed_addr #15 {
entry:
  %cmp18 = icmp sgt i32 %n, 0
  br i1 %cmp18, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp216 = icmp sgt i32 %w, 0
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %i.019 = phi i32 [ 0, %for.cond1.preheader.lr.ph ], [ %inc7, %for.cond.cleanup3 ]
  br i1 %cmp216, label %for.body4.lr.ph, label %for.cond.cleanup3

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %mul = mul nuw nsw i32 %i.019, %w
  br label %for.body4

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
  %inc7 = add nuw nsw i32 %i.019, 1
  %exitcond20.not = icmp eq i32 %inc7, %n
  br i1 %exitcond20.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !46

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %j.017 = phi i32 [ 0, %for.body4.lr.ph ], [ %add, %for.body4 ]
  %add = add nuw nsw i32 %j.017, 1
  %0 = icmp eq i32 %add, %w
  %iv.rem = select i1 %0, i32 0, i32 %add
  %add5 = add nuw nsw i32 %iv.rem, %mul
  %idxprom = zext nneg i32 %add5 to i64
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %idxprom
  store i32 %j.017, ptr %arrayidx, align 4, !tbaa !4
  %exitcond.not = icmp eq i32 %add, %w
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !llvm.loop !47
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @clears_its_own_flag(i32 noundef %k, i32 noundef %n) local_unnamed_addr #3 {
entry:
  %cmp6 = icmp sgt i32 %n, 0
  br i1 %cmp6, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %idxprom = sext i32 %k to i64
  %arrayidx = getelementptr inbounds i32, ptr @out, i64 %idxprom
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.inc ]
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %cmp1 = icmp sgt i32 %0, 0
  br i1 %cmp1, label %if.then, label %for.inc

if.then:                                          ; preds = %for.body
  %arrayidx3 = getelementptr inbounds nuw i32, ptr @out, i64 %indvars.iv
  store i32 0, ptr %arrayidx3, align 4, !tbaa !4
  br label %for.inc

for.inc:                                          ; preds = %for.body, %if.then
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !48
}

; Function Attrs: nounwind uwtable
define dso_local noundef i32 @checked_index(i32 noundef %n) local_unnamed_addr #0 {
entry:
  %cmp11 = icmp sgt i32 %n, 0
  br i1 %cmp11, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %at.0.lcssa = phi i32 [ 0, %entry ], [ %spec.select9, %for.inc ]
  ret i32 %at.0.lcssa

for.body:                                         ; preds = %for.body.preheader, %for.inc
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.inc ]
  %at.013 = phi i32 [ 0, %for.body.preheader ], [ %spec.select9, %for.inc ]
  %most.012 = phi i32 [ 0, %for.body.preheader ], [ %spec.select, %for.inc ]
  %arrayidx = getelementptr inbounds nuw i32, ptr @in, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %cmp1 = icmp sgt i32 %0, %most.012
  %1 = trunc nuw nsw i64 %indvars.iv to i32
  %spec.select9 = select i1 %cmp1, i32 %1, i32 %at.013
  switch i32 %spec.select9, label %for.inc [
    i32 13, label %sw.bb
    i32 666, label %sw.bb
    i32 70, label %sw.bb
  ]

sw.bb:                                            ; preds = %for.body, %for.body, %for.body
  tail call void @fail() #21
  unreachable

for.inc:                                          ; preds = %for.body
  %spec.select = tail call i32 @llvm.smax.i32(i32 %0, i32 %most.012)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !49
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: write, target_mem0: none, target_mem1: none) uwtable
define dso_local void @ruled_out_by_a_hint(i32 noundef %n) local_unnamed_addr #16 {
entry:
  %cmp14 = icmp sgt i32 %n, 0
  br i1 %cmp14, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %arrayidx8 = getelementptr inbounds nuw i32, ptr @out, i64 %indvars.iv
  %0 = trunc nuw nsw i64 %indvars.iv to i32
  store i32 %0, ptr %arrayidx8, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !50
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @ruled_out_by_a_size(i32 noundef %n) local_unnamed_addr #3 {
entry:
  %cmp13 = icmp sgt i32 %n, 0
  br i1 %cmp13, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %last.015 = phi i32 [ 0, %for.body.preheader ], [ %spec.select, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr @in, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %cmp1 = icmp slt i32 %0, 8
  %1 = trunc nuw nsw i64 %indvars.iv to i32
  %spec.select = select i1 %cmp1, i32 %1, i32 %last.015
  %idxprom4 = sext i32 %0 to i64
  %arrayidx5 = getelementptr inbounds i32, ptr @limits, i64 %idxprom4
  %2 = load i32, ptr %arrayidx5, align 4, !tbaa !4
  %add = add nsw i32 %spec.select, %2
  %arrayidx7 = getelementptr inbounds nuw i32, ptr @out, i64 %indvars.iv
  store i32 %add, ptr %arrayidx7, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !51
}

; Function Attrs: nounwind uwtable
define dso_local void @checked_ahead(i32 noundef %n) local_unnamed_addr #0 {
entry:
  %cmp18 = icmp sgt i32 %n, 0
  br i1 %cmp18, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.inc
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.inc ]
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %arrayidx = getelementptr inbounds nuw i32, ptr @in, i64 %indvars.iv.next
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %cmp1 = icmp slt i32 %0, 1
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  tail call void @fail() #21
  unreachable

if.end:                                           ; preds = %for.body
  %tobool.not = icmp eq i64 %indvars.iv, 0
  br i1 %tobool.not, label %for.inc, label %land.lhs.true

land.lhs.true:                                    ; preds = %if.end
  %arrayidx3 = getelementptr inbounds nuw i32, ptr @in, i64 %indvars.iv
  %1 = load i32, ptr %arrayidx3, align 4, !tbaa !4
  %cmp4 = icmp slt i32 %1, 1
  br i1 %cmp4, label %if.then5, label %for.inc

if.then5:                                         ; preds = %land.lhs.true
  %arrayidx7 = getelementptr inbounds nuw i32, ptr @out, i64 %indvars.iv
  %2 = load i32, ptr %arrayidx7, align 4, !tbaa !4
  %mul = mul nsw i32 %2, 3
  %arrayidx10 = getelementptr inbounds nuw i32, ptr @out, i64 %indvars.iv.next
  store i32 %mul, ptr %arrayidx10, align 4, !tbaa !4
  br label %for.inc

for.inc:                                          ; preds = %if.end, %land.lhs.true, %if.then5
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !52
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @filled_before(i32 noundef %n) local_unnamed_addr #3 {
entry:
  %cmp18 = icmp sgt i32 %n, 0
  br i1 %cmp18, label %for.body.preheader, label %for.cond2.preheader

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond2.preheader:                              ; preds = %for.body, %entry
  %cmp322 = icmp sgt i32 %n, 0
  br i1 %cmp322, label %for.body5.preheader, label %for.cond.cleanup4

for.body5.preheader:                              ; preds = %for.cond2.preheader
  %total.promoted = load i32, ptr @total, align 4
  %wide.trip.count29 = zext nneg i32 %n to i64
  br label %for.body5

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr @in, i64 %indvars.iv
  %0 = trunc nuw nsw i64 %indvars.iv to i32
  store i32 %0, ptr %arrayidx, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond2.preheader, label %for.body, !llvm.loop !53

for.cond.cleanup4:                                ; preds = %for.inc9, %for.cond2.preheader
  ret void

for.body5:                                        ; preds = %for.body5.preheader, %for.inc9
  %indvars.iv26 = phi i64 [ 0, %for.body5.preheader ], [ %indvars.iv.next27, %for.inc9 ]
  %mul2123 = phi i32 [ %total.promoted, %for.body5.preheader ], [ %mul20, %for.inc9 ]
  %arrayidx7 = getelementptr inbounds nuw i32, ptr @in, i64 %indvars.iv26
  %1 = load i32, ptr %arrayidx7, align 4, !tbaa !4
  %cmp8 = icmp slt i32 %1, 0
  br i1 %cmp8, label %if.then, label %for.inc9

if.then:                                          ; preds = %for.body5
  %mul = mul nsw i32 %mul2123, %mul2123
  store i32 %mul, ptr @total, align 4, !tbaa !4
  br label %for.inc9

for.inc9:                                         ; preds = %for.body5, %if.then
  %mul20 = phi i32 [ %mul2123, %for.body5 ], [ %mul, %if.then ]
  %indvars.iv.next27 = add nuw nsw i64 %indvars.iv26, 1
  %exitcond30.not = icmp eq i64 %indvars.iv.next27, %wide.trip.count29
  br i1 %exitcond30.not, label %for.cond.cleanup4, label %for.body5, !llvm.loop !54
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @set_by_the_second_column(i32 noundef %n) local_unnamed_addr #3 {
entry:
  %cmp28 = icmp sgt i32 %n, 0
  br i1 %cmp28, label %for.cond1.preheader.preheader, label %for.cond.cleanup

for.cond1.preheader.preheader:                    ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.preheader, %for.inc16
  %indvars.iv32 = phi i64 [ 0, %for.cond1.preheader.preheader ], [ %indvars.iv.next33, %for.inc16 ]
  %at.030 = phi i32 [ 0, %for.cond1.preheader.preheader ], [ %spec.select, %for.inc16 ]
  %arrayidx = getelementptr inbounds nuw [3 x i32], ptr @grid, i64 %indvars.iv32
  br label %for.body4

for.cond.cleanup:                                 ; preds = %for.inc16, %entry
  ret void

for.cond.cleanup3:                                ; preds = %for.body4
  %arrayidx9 = getelementptr inbounds nuw [3 x i32], ptr @grid, i64 %indvars.iv32
  %arrayidx10 = getelementptr inbounds nuw i8, ptr %arrayidx9, i64 4
  %0 = load i32, ptr %arrayidx10, align 4, !tbaa !4
  %cmp11 = icmp sgt i32 %0, 0
  br i1 %cmp11, label %if.then12, label %for.inc16

for.body4:                                        ; preds = %for.cond1.preheader, %for.body4
  %indvars.iv = phi i64 [ 0, %for.cond1.preheader ], [ %indvars.iv.next, %for.body4 ]
  %at.126 = phi i32 [ %at.030, %for.cond1.preheader ], [ %spec.select, %for.body4 ]
  %arrayidx6 = getelementptr inbounds nuw i32, ptr %arrayidx, i64 %indvars.iv
  %1 = load i32, ptr %arrayidx6, align 4, !tbaa !4
  %cmp7 = icmp sgt i32 %1, 0
  %2 = trunc nuw nsw i64 %indvars.iv to i32
  %spec.select = select i1 %cmp7, i32 %2, i32 %at.126
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, 3
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !llvm.loop !55

if.then12:                                        ; preds = %for.cond.cleanup3
  %arrayidx14 = getelementptr inbounds nuw i32, ptr @out, i64 %indvars.iv32
  store i32 %spec.select, ptr %arrayidx14, align 4, !tbaa !4
  br label %for.inc16

for.inc16:                                        ; preds = %for.cond.cleanup3, %if.then12
  %indvars.iv.next33 = add nuw nsw i64 %indvars.iv32, 1
  %exitcond35.not = icmp eq i64 %indvars.iv.next33, %wide.trip.count
  br i1 %exitcond35.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !56
}

; Function Attrs: nofree norecurse nosync nounwind memory(none) uwtable
define dso_local i32 @chosen_once(i32 noundef %value, i32 noundef %k, i32 noundef %n) local_unnamed_addr #17 {
entry:
  %cmp6 = icmp sgt i32 %n, 0
  br i1 %cmp6, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body, %entry
  %value.addr.0.lcssa = phi i32 [ %value, %entry ], [ %value.addr.1, %for.body ]
  ret i32 %value.addr.0.lcssa

for.body:                                         ; preds = %entry, %for.body
  %i.08 = phi i32 [ %inc, %for.body ], [ 0, %entry ]
  %value.addr.07 = phi i32 [ %value.addr.1, %for.body ], [ %value, %entry ]
  %cmp1 = icmp eq i32 %i.08, %k
  %mul = mul nsw i32 %value.addr.07, %value.addr.07
  %add = add nuw nsw i32 %mul, 1
  %value.addr.1 = select i1 %cmp1, i32 %add, i32 %value.addr.07
  %inc = add nuw nsw i32 %i.08, 1
  %exitcond.not = icmp eq i32 %inc, %n
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !57
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @from_a_neighbour(ptr noundef captures(none) %views, i32 noundef %n) local_unnamed_addr #10 {
entry:
  %arrayidx = getelementptr inbounds nuw i8, ptr %views, i64 16
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %arrayidx, ptr noundef nonnull align 8 dereferenceable(16) %views, i64 16, i1 false), !tbaa.struct !31
  %cmp14 = icmp sgt i32 %n, 0
  br i1 %cmp14, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %0 = load ptr, ptr %arrayidx, align 8, !tbaa !34
  %1 = load ptr, ptr %views, align 8, !tbaa !34
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %arrayidx3 = getelementptr inbounds nuw i32, ptr %0, i64 %indvars.iv.next
  %2 = load i32, ptr %arrayidx3, align 4, !tbaa !4
  %mul = mul nsw i32 %2, 3
  %arrayidx7 = getelementptr inbounds nuw i32, ptr %1, i64 %indvars.iv
  store i32 %mul, ptr %arrayidx7, align 4, !tbaa !4
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !58
}

; Function Attrs: nounwind uwtable
define dso_local void @through_two_arguments(ptr noundef %a, i32 noundef %n) local_unnamed_addr #0 {
entry:
  %rest = alloca ptr, align 8
  %tail = alloca ptr, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %rest) #22
  call void @llvm.lifetime.start.p0(ptr nonnull %tail) #22
  call void @find_rest(ptr noundef %a, ptr noundef nonnull %rest) #22
  %0 = load ptr, ptr %rest, align 8, !tbaa !15
  call void @find_rest(ptr noundef %0, ptr noundef nonnull %tail) #22
  %cmp7 = icmp sgt i32 %n, 0
  br i1 %cmp7, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %1 = load ptr, ptr %tail, align 8, !tbaa !15
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  call void @llvm.lifetime.end.p0(ptr nonnull %tail) #22
  call void @llvm.lifetime.end.p0(ptr nonnull %rest) #22
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %1, i64 %indvars.iv
  %2 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = mul nsw i32 %2, 3
  %arrayidx2 = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  store i32 %mul, ptr %arrayidx2, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !59
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @into_either_view(ptr noundef captures(none) %one, ptr noundef writeonly captures(none) %other, ptr noundef %a, i32 noundef %pick, i32 noundef %n) local_unnamed_addr #10 {
entry:
  %add.ptr = getelementptr inbounds nuw i8, ptr %a, i64 4
  %tobool.not = icmp eq i32 %pick, 0
  %cond = select i1 %tobool.not, ptr %other, ptr %one
  store ptr %add.ptr, ptr %cond, align 8, !tbaa !34
  %cmp9 = icmp sgt i32 %n, 0
  br i1 %cmp9, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %0 = load ptr, ptr %one, align 8, !tbaa !34
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %0, i64 %indvars.iv
  %1 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = mul nsw i32 %1, 3
  %arrayidx3 = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  store i32 %mul, ptr %arrayidx3, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !60
}

; Function Attrs: nofree norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @beyond_the_last_column(ptr noundef captures(none) %a, i32 noundef %w, i32 noundef %n) local_unnamed_addr #9 {
entry:
  %cmp26 = icmp sgt i32 %n, 0
  br i1 %cmp26, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp224 = icmp sgt i32 %w, 0
  %0 = zext i32 %w to i64
  %wide.trip.count34 = zext nneg i32 %n to i64
  %wide.trip.count = zext nneg i32 %w to i64
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv29 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next30, %for.cond.cleanup3 ]
  br i1 %cmp224, label %for.body4.lr.ph, label %for.cond.cleanup3

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %1 = mul nuw nsw i64 %indvars.iv29, %0
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %1
  %2 = trunc i64 %1 to i32
  %3 = add i32 %2, 1
  br label %for.body4

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
  %indvars.iv.next30 = add nuw nsw i64 %indvars.iv29, 1
  %exitcond35.not = icmp eq i64 %indvars.iv.next30, %wide.trip.count34
  br i1 %exitcond35.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !61

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %indvars.iv = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
  %4 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %arrayidx8 = getelementptr inbounds nuw i32, ptr @in, i64 %indvars.iv
  %5 = load i32, ptr %arrayidx8, align 4, !tbaa !4
  %and = and i32 %5, 1
  %6 = trunc nuw nsw i64 %indvars.iv to i32
  %add6 = add i32 %3, %6
  %add9 = add nsw i32 %add6, %and
  %idxprom10 = sext i32 %add9 to i64
  %arrayidx11 = getelementptr inbounds i32, ptr %a, i64 %idxprom10
  store i32 %4, ptr %arrayidx11, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !llvm.loop !62
}

; Function Attrs: nofree norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @before_the_first_column(ptr noundef captures(none) %a, i32 noundef %w, i32 noundef %n) local_unnamed_addr #9 {
entry:
  %cmp29 = icmp sgt i32 %n, 1
  br i1 %cmp29, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp227 = icmp sgt i32 %w, 0
  %0 = zext i32 %w to i64
  %1 = zext i32 %w to i64
  %wide.trip.count38 = zext nneg i32 %n to i64
  %invariant.gep = getelementptr i32, ptr %a, i64 %1
  %wide.trip.count = zext nneg i32 %w to i64
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv33 = phi i64 [ 1, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next34, %for.cond.cleanup3 ]
  br i1 %cmp227, label %for.body4.lr.ph, label %for.cond.cleanup3

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %2 = mul nuw nsw i64 %indvars.iv33, %0
  %gep = getelementptr i32, ptr %invariant.gep, i64 %2
  %arrayidx = getelementptr i8, ptr %gep, i64 -4
  br label %for.body4

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
  %indvars.iv.next34 = add nuw nsw i64 %indvars.iv33, 1
  %exitcond39.not = icmp eq i64 %indvars.iv.next34, %wide.trip.count38
  br i1 %exitcond39.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !63

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %indvars.iv = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
  %3 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul5 = mul nsw i32 %3, 3
  %4 = add nuw nsw i64 %indvars.iv, %2
  %arrayidx10 = getelementptr inbounds nuw i32, ptr @in, i64 %indvars.iv
  %5 = load i32, ptr %arrayidx10, align 4, !tbaa !4
  %and = and i32 %5, 1
  %6 = xor i32 %and, -1
  %7 = trunc nuw i64 %4 to i32
  %sub11 = add nsw i32 %7, %6
  %idxprom12 = sext i32 %sub11 to i64
  %arrayidx13 = getelementptr inbounds i32, ptr %a, i64 %idxprom12
  store i32 %mul5, ptr %arrayidx13, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !llvm.loop !64
}

; Function Attrs: nounwind uwtable
define dso_local void @cleared_then_copied(ptr noundef captures(none) initializes((0, 16)) %one, ptr noundef readonly captures(none) %other, i32 noundef %n) local_unnamed_addr #0 {
entry:
  store ptr @out, ptr %one, align 8, !tbaa !34
  tail call void @find_rest(ptr noundef null, ptr noundef null) #22
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %one, ptr noundef nonnull align 8 dereferenceable(16) %other, i64 16, i1 false), !tbaa.struct !31
  %cmp11 = icmp sgt i32 %n, 0
  br i1 %cmp11, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %0 = load ptr, ptr %other, align 8, !tbaa !34
  %1 = load ptr, ptr %one, align 8, !tbaa !34
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %arrayidx = getelementptr inbounds nuw i32, ptr %0, i64 %indvars.iv.next
  %2 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = mul nsw i32 %2, 3
  %arrayidx4 = getelementptr inbounds nuw i32, ptr %1, i64 %indvars.iv
  store i32 %mul, ptr %arrayidx4, align 4, !tbaa !4
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !65
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @into_all_views(ptr noundef captures(address_is_null) %first, ptr noundef %a, i32 noundef %n) local_unnamed_addr #10 {
entry:
  %tobool.not16 = icmp eq ptr %first, null
  br i1 %tobool.not16, label %for.cond1.preheader, label %for.body.lr.ph

for.body.lr.ph:                                   ; preds = %entry
  %add.ptr = getelementptr inbounds nuw i8, ptr %a, i64 4
  br label %for.body

for.cond1.preheader:                              ; preds = %for.body, %entry
  %cmp18 = icmp sgt i32 %n, 0
  br i1 %cmp18, label %for.body3.lr.ph, label %for.cond.cleanup2

for.body3.lr.ph:                                  ; preds = %for.cond1.preheader
  %0 = load ptr, ptr %first, align 8, !tbaa !34
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body3

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %next.017 = phi ptr [ %first, %for.body.lr.ph ], [ %1, %for.body ]
  store ptr %add.ptr, ptr %next.017, align 8, !tbaa !34
  %link = getelementptr inbounds nuw i8, ptr %next.017, i64 8
  %1 = load ptr, ptr %link, align 8, !tbaa !38
  %tobool.not = icmp eq ptr %1, null
  br i1 %tobool.not, label %for.cond1.preheader, label %for.body, !llvm.loop !66

for.cond.cleanup2:                                ; preds = %for.body3, %for.cond1.preheader
  ret void

for.body3:                                        ; preds = %for.body3.lr.ph, %for.body3
  %indvars.iv = phi i64 [ 0, %for.body3.lr.ph ], [ %indvars.iv.next, %for.body3 ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %0, i64 %indvars.iv
  %2 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = mul nsw i32 %2, 3
  %arrayidx6 = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  store i32 %mul, ptr %arrayidx6, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup2, label %for.body3, !llvm.loop !67
}

; Function Attrs: nounwind memory(read, argmem: readwrite, inaccessiblemem: readwrite, target_mem0: none, target_mem1: none) uwtable
define dso_local void @moved_view(ptr noundef captures(none) initializes((0, 8)) %view, ptr noundef %a, i32 noundef %n) local_unnamed_addr #18 {
entry:
  %add.ptr = getelementptr inbounds nuw i8, ptr %a, i64 4
  store ptr %add.ptr, ptr %view, align 8, !tbaa !34
  %call = tail call dereferenceable_or_null(32) ptr @realloc(ptr noundef nonnull %view, i64 noundef 32) #23
  %cmp10 = icmp sgt i32 %n, 0
  br i1 %cmp10, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %0 = load ptr, ptr %call, align 8, !tbaa !34
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %0, i64 %indvars.iv
  %1 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = mul nsw i32 %1, 3
  %arrayidx3 = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  store i32 %mul, ptr %arrayidx3, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !68
}

; Function Attrs: mustprogress nounwind willreturn allockind("realloc") allocsize(1) memory(argmem: readwrite, inaccessiblemem: readwrite)
declare noalias noundef ptr @realloc(ptr allocptr noundef captures(none), i64 noundef) local_unnamed_addr #19

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @far_by_squares(i32 noundef %k, i32 noundef %n) local_unnamed_addr #3 {
entry:
  %cmp = icmp sgt i32 %k, -1
  br i1 %cmp, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %mul = mul nuw nsw i32 %k, %k
  %mul1 = mul nsw i32 %n, %n
  %cmp2 = icmp samesign ugt i32 %mul, %mul1
  %cmp315 = icmp sgt i32 %n, 0
  %or.cond = and i1 %cmp2, %cmp315
  br i1 %or.cond, label %for.body.preheader, label %if.end

for.body.preheader:                               ; preds = %land.lhs.true
  %0 = zext nneg i32 %k to i64
  %wide.trip.count = zext nneg i32 %n to i64
  %invariant.gep = getelementptr inbounds i32, ptr @out, i64 %0
  br label %for.body

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr @out, i64 %indvars.iv
  %1 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul4 = mul nsw i32 %1, 3
  %gep = getelementptr inbounds i32, ptr %invariant.gep, i64 %indvars.iv
  store i32 %mul4, ptr %gep, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %if.end, label %for.body, !llvm.loop !69

if.end:                                           ; preds = %for.body, %land.lhs.true, %entry
  ret void
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @far_as_a_real(i32 noundef %k, i32 noundef %n) local_unnamed_addr #3 {
entry:
  %conv = sitofp i32 %k to double
  %mul = fmul double %conv, 5.000000e-01
  %conv1 = sitofp i32 %n to double
  %cmp = fcmp ogt double %mul, %conv1
  %cmp313 = icmp sgt i32 %n, 0
  %or.cond = and i1 %cmp, %cmp313
  br i1 %or.cond, label %for.body.preheader, label %if.end

for.body.preheader:                               ; preds = %entry
  %0 = sext i32 %k to i64
  %wide.trip.count = zext nneg i32 %n to i64
  %invariant.gep = getelementptr i32, ptr @out, i64 %0
  br label %for.body

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr @out, i64 %indvars.iv
  %1 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul5 = mul nsw i32 %1, 3
  %gep = getelementptr i32, ptr %invariant.gep, i64 %indvars.iv
  store i32 %mul5, ptr %gep, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %if.end, label %for.body, !llvm.loop !70

if.end:                                           ; preds = %for.body, %entry
  ret void
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @never_the_same_array(ptr noalias noundef writeonly captures(address) %a, ptr noalias noundef readonly captures(address) %b, i32 noundef %n) local_unnamed_addr #10 {
entry:
  %cmp11 = icmp sgt i32 %n, 0
  br i1 %cmp11, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %total.promoted = load i32, ptr @total, align 4
  %cmp1 = icmp eq ptr %a, %b
  %0 = zext nneg i32 %n to i64
  %1 = shl nuw nsw i64 %0, 2
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 4 %a, ptr align 4 %b, i64 %1, i1 false), !tbaa !4
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %if.end, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %if.end
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %if.end ]
  %add1012 = phi i32 [ %total.promoted, %for.body.lr.ph ], [ %add9, %if.end ]
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %mul = mul nsw i32 %add1012, %add1012
  %add = add nuw nsw i32 %mul, 1
  store i32 %add, ptr @total, align 4, !tbaa !4
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  %add9 = phi i32 [ %add, %if.then ], [ %add1012, %for.body ]
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !71
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @one_cell_both_ways(ptr noalias noundef captures(none) %a, i32 noundef %n) local_unnamed_addr #12 {
entry:
  %cmp37 = icmp sgt i32 %n, 0
  br i1 %cmp37, label %for.cond1.preheader.preheader, label %for.cond.cleanup

for.cond1.preheader.preheader:                    ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.preheader, %for.cond.cleanup3
  %indvars.iv42 = phi i64 [ 0, %for.cond1.preheader.preheader ], [ %indvars.iv.next43, %for.cond.cleanup3 ]
  %0 = shl i64 %indvars.iv42, 2
  %1 = and i64 %0, 4294967292
  %2 = shl i64 %indvars.iv42, 2
  %3 = and i64 %2, 4294967292
  %4 = trunc nuw nsw i64 %indvars.iv42 to i32
  br label %for.body4

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void

for.cond.cleanup3:                                ; preds = %for.inc
  %indvars.iv.next43 = add nuw nsw i64 %indvars.iv42, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next43, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !72

for.body4:                                        ; preds = %for.cond1.preheader, %for.inc
  %indvars.iv = phi i64 [ 0, %for.cond1.preheader ], [ %indvars.iv.next, %for.inc ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  %5 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %cmp5 = icmp sgt i32 %5, 1
  %6 = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  br i1 %cmp5, label %if.then, label %if.else

if.then:                                          ; preds = %for.body4
  %7 = getelementptr inbounds nuw i32, ptr %6, i64 %1
  %arrayidx8 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %8 = load i32, ptr %arrayidx8, align 4, !tbaa !4
  %mul9 = mul nsw i32 %8, 3
  %arrayidx14 = getelementptr inbounds nuw i8, ptr %7, i64 32
  store i32 %mul9, ptr %arrayidx14, align 4, !tbaa !4
  br label %for.inc

if.else:                                          ; preds = %for.body4
  %9 = getelementptr inbounds nuw i32, ptr %6, i64 %3
  %arrayidx19 = getelementptr inbounds nuw i8, ptr %9, i64 24
  store i32 %4, ptr %arrayidx19, align 4, !tbaa !4
  br label %for.inc

for.inc:                                          ; preds = %if.then, %if.else
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %cmp2 = icmp eq i64 %indvars.iv, 0
  br i1 %cmp2, label %for.body4, label %for.cond.cleanup3, !llvm.loop !73
}

; Function Attrs: nounwind uwtable
define dso_local void @never_this_variable(ptr noundef readnone captures(address) %a, i32 noundef %n) local_unnamed_addr #0 {
entry:
  %own = alloca [4 x i32], align 16
  %rest = alloca ptr, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %own) #22
  call void @llvm.lifetime.start.p0(ptr nonnull %rest) #22
  call void @find_rest(ptr noundef nonnull %own, ptr noundef nonnull %rest) #22
  %cmp11 = icmp sgt i32 %n, 0
  br i1 %cmp11, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %total.promoted = load i32, ptr @total, align 4
  %cmp2 = icmp eq ptr %a, %own
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  call void @llvm.lifetime.end.p0(ptr nonnull %rest) #22
  call void @llvm.lifetime.end.p0(ptr nonnull %own) #22
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %i.013 = phi i32 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  %add1012 = phi i32 [ %total.promoted, %for.body.lr.ph ], [ %add9, %for.inc ]
  br i1 %cmp2, label %if.then, label %for.inc

if.then:                                          ; preds = %for.body
  %mul = mul nsw i32 %add1012, %add1012
  %add = add nuw nsw i32 %mul, 1
  store i32 %add, ptr @total, align 4, !tbaa !4
  br label %for.inc

for.inc:                                          ; preds = %for.body, %if.then
  %add9 = phi i32 [ %add1012, %for.body ], [ %add, %if.then ]
  %inc = add nuw nsw i32 %i.013, 1
  %exitcond.not = icmp eq i32 %inc, %n
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !74
}

; Function Attrs: nounwind uwtable
define dso_local void @far_after_a_search(i32 noundef %k, i32 noundef %n, ptr noundef readonly captures(none) %next) local_unnamed_addr #0 {
entry:
  %cmp10 = icmp slt i32 %k, %n
  br i1 %cmp10, label %while.body, label %for.cond.preheader

for.cond.preheader:                               ; preds = %while.body, %entry
  %k.addr.0.lcssa = phi i32 [ %k, %entry ], [ %call, %while.body ]
  %cmp112 = icmp sgt i32 %n, 0
  br i1 %cmp112, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %for.cond.preheader
  %0 = sext i32 %k.addr.0.lcssa to i64
  %wide.trip.count = zext nneg i32 %n to i64
  %invariant.gep = getelementptr i32, ptr @out, i64 %0
  br label %for.body

while.body:                                       ; preds = %entry, %while.body
  %k.addr.011 = phi i32 [ %call, %while.body ], [ %k, %entry ]
  %call = tail call i32 %next(i32 noundef %k.addr.011) #22
  %cmp = icmp slt i32 %call, %n
  br i1 %cmp, label %while.body, label %for.cond.preheader, !llvm.loop !75

for.cond.cleanup:                                 ; preds = %for.body, %for.cond.preheader
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr @out, i64 %indvars.iv
  %1 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = mul nsw i32 %1, 3
  %gep = getelementptr i32, ptr %invariant.gep, i64 %indvars.iv
  store i32 %mul, ptr %gep, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !76
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @copy_of_either_view(ptr noundef readonly captures(none) %one, ptr noundef readonly captures(none) %other, ptr noundef captures(none) initializes((0, 16)) %copy, i32 noundef %n) local_unnamed_addr #10 {
entry:
  %and = and i32 %n, 1
  %tobool.not = icmp eq i32 %and, 0
  %cond = select i1 %tobool.not, ptr %other, ptr %one
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %copy, ptr noundef nonnull align 8 dereferenceable(16) %cond, i64 16, i1 false), !tbaa.struct !31
  %cmp10 = icmp sgt i32 %n, 0
  br i1 %cmp10, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %0 = load ptr, ptr %one, align 8, !tbaa !34
  %1 = load ptr, ptr %copy, align 8, !tbaa !34
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %0, i64 %indvars.iv
  %2 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = mul nsw i32 %2, 3
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %arrayidx3 = getelementptr inbounds nuw i32, ptr %1, i64 %indvars.iv.next
  store i32 %mul, ptr %arrayidx3, align 4, !tbaa !4
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !77
}

; Function Attrs: nounwind uwtable
define dso_local void @set_through_a_link(ptr noundef captures(none) initializes((8, 16)) %head, ptr noundef %view, ptr noundef %a, i32 noundef %n) local_unnamed_addr #0 {
entry:
  %link = getelementptr inbounds nuw i8, ptr %head, i64 8
  store ptr %view, ptr %link, align 8, !tbaa !38
  tail call void @find_rest(ptr noundef null, ptr noundef null) #22
  %add.ptr = getelementptr inbounds nuw i8, ptr %a, i64 4
  %0 = load ptr, ptr %link, align 8, !tbaa !38
  store ptr %add.ptr, ptr %0, align 8, !tbaa !34
  %cmp11 = icmp sgt i32 %n, 0
  br i1 %cmp11, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %1 = load ptr, ptr %view, align 8, !tbaa !34
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  %2 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = mul nsw i32 %2, 3
  %arrayidx4 = getelementptr inbounds nuw i32, ptr %1, i64 %indvars.iv
  store i32 %mul, ptr %arrayidx4, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !78
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @an_odd_way_beyond(ptr noalias noundef captures(none) %a, ptr noalias noundef readonly captures(none) %by, i32 noundef %w, i32 noundef %n) local_unnamed_addr #12 {
entry:
  %cmp26 = icmp sgt i32 %n, 0
  br i1 %cmp26, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp224 = icmp sgt i32 %w, 0
  %0 = zext i32 %w to i64
  %wide.trip.count35 = zext nneg i32 %n to i64
  %wide.trip.count = zext nneg i32 %w to i64
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv31 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next32, %for.cond.cleanup3 ]
  br i1 %cmp224, label %for.body4.lr.ph, label %for.cond.cleanup3

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %1 = mul nuw nsw i64 %indvars.iv31, %0
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %1
  %invariant.gep = getelementptr inbounds i32, ptr %a, i64 %1
  br label %for.body4

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
  %indvars.iv.next32 = add nuw nsw i64 %indvars.iv31, 1
  %exitcond36.not = icmp eq i64 %indvars.iv.next32, %wide.trip.count35
  br i1 %exitcond36.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !79

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %indvars.iv = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
  %2 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul5 = mul nsw i32 %2, 3
  %arrayidx8 = getelementptr inbounds nuw i8, ptr %by, i64 %indvars.iv
  %3 = load i8, ptr %arrayidx8, align 1, !tbaa !27
  %4 = or i8 %3, 1
  %5 = zext i8 %4 to i64
  %gep = getelementptr inbounds i32, ptr %invariant.gep, i64 %indvars.iv
  %arrayidx11 = getelementptr inbounds nuw i32, ptr %gep, i64 %5
  store i32 %mul5, ptr %arrayidx11, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !llvm.loop !80
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #20

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { noreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nofree norecurse nosync nounwind memory(readwrite, argmem: read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nofree norecurse nosync nounwind memory(read, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nofree norecurse nounwind memory(readwrite, argmem: read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: read) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { nofree noinline norecurse nosync nounwind memory(read, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #9 = { nofree norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #10 = { nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #11 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #12 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #13 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #14 = { nofree norecurse nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #15 = { nofree norecurse nosync nounwind memory(argmem: write) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #16 = { nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: write, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #17 = { nofree norecurse nosync nounwind memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #18 = { nounwind memory(read, argmem: readwrite, inaccessiblemem: readwrite, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #19 = { mustprogress nounwind willreturn allockind("realloc") allocsize(1) memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #20 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #21 = { noreturn nounwind }
attributes #22 = { nounwind }
attributes #23 = { allocsize(1) }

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
!15 = !{!16, !16, i64 0}
!16 = !{!"p1 int", !17, i64 0}
!17 = !{!"any pointer", !6, i64 0}
!18 = distinct !{!18, !9, !10}
!19 = distinct !{!19, !9, !10}
!20 = distinct !{!20, !9, !10}
!21 = distinct !{!21, !9, !10}
!22 = distinct !{!22, !9, !10}
!23 = distinct !{!23, !9, !10}
!24 = distinct !{!24, !9, !10}
!25 = distinct !{!25, !9, !10}
!26 = distinct !{!26, !9, !10}
!27 = !{!6, !6, i64 0}
!28 = distinct !{!28, !9, !10}
!29 = distinct !{!29, !9, !10}
!30 = distinct !{!30, !9, !10}
!31 = !{i64 0, i64 8, !15, i64 8, i64 8, !32}
!32 = !{!33, !33, i64 0}
!33 = !{!"p1 _ZTS4view", !17, i64 0}
!34 = !{!35, !16, i64 0}
!35 = !{!"view", !16, i64 0, !33, i64 8}
!36 = distinct !{!36, !9, !10}
!37 = distinct !{!37, !9, !10}
!38 = !{!35, !33, i64 8}
!39 = distinct !{!39, !9, !10}
!40 = distinct !{!40, !9, !10}
!41 = distinct !{!41, !9, !10}
!42 = distinct !{!42, !9, !10}
!43 = distinct !{!43, !9, !10}
!44 = distinct !{!44, !9, !10}
!45 = distinct !{!45, !9, !10}
!46 = distinct !{!46, !9, !10}
!47 = distinct !{!47, !9, !10}
!48 = distinct !{!48, !9, !10}
!49 = distinct !{!49, !9, !10}
!50 = distinct !{!50, !9, !10}
!51 = distinct !{!51, !9, !10}
!52 = distinct !{!52, !9, !10}
!53 = distinct !{!53, !9, !10}
!54 = distinct !{!54, !9, !10}
!55 = distinct !{!55, !9, !10}
!56 = distinct !{!56, !9, !10}
!57 = distinct !{!57, !9, !10}
!58 = distinct !{!58, !9, !10}
!59 = distinct !{!59, !9, !10}
!60 = distinct !{!60, !9, !10}
!61 = distinct !{!61, !9, !10}
!62 = distinct !{!62, !9, !10}
!63 = distinct !{!63, !9, !10}
!64 = distinct !{!64, !9, !10}
!65 = distinct !{!65, !9, !10}
!66 = distinct !{!66, !9, !10}
!67 = distinct !{!67, !9, !10}
!68 = distinct !{!68, !9, !10}
!69 = distinct !{!69, !9, !10}
!70 = distinct !{!70, !9, !10}
!71 = distinct !{!71, !9, !10}
!72 = distinct !{!72, !9, !10}
!73 = distinct !{!73, !9, !10}
!74 = distinct !{!74, !9, !10}
!75 = distinct !{!75, !9, !10}
!76 = distinct !{!76, !9, !10}
!77 = distinct !{!77, !9, !10}
!78 = distinct !{!78, !9, !10}
!79 = distinct !{!79, !9, !10}
!80 = distinct !{!80, !9, !10}
