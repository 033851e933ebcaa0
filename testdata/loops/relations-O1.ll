; ModuleID = 'relations.c'
source_filename = "relations.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@singles = dso_local local_unnamed_addr global [900 x float] zeroinitializer, align 16
@total = dso_local local_unnamed_addr global i32 0, align 4
@reals = dso_local local_unnamed_addr global [900 x double] zeroinitializer, align 16
@out = dso_local local_unnamed_addr global [900 x i32] zeroinitializer, align 16
@limits = dso_local local_unnamed_addr global [8 x i32] zeroinitializer, align 16
@in = dso_local local_unnamed_addr global [900 x i32] zeroinitializer, align 16
@slots = dso_local local_unnamed_addr global [8 x ptr] zeroinitializer, align 16
@.str.1 = private unnamed_addr constant [2 x i8] c",\00", align 1

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @between_two_singles(i32 noundef %n) local_unnamed_addr #0 {
entry:
  %cmp13 = icmp sgt i32 %n, 0
  br i1 %cmp13, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %total.promoted = load i32, ptr @total, align 4
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.inc
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.inc ]
  %mul1214 = phi i32 [ %total.promoted, %for.body.preheader ], [ %mul11, %for.inc ]
  %arrayidx = getelementptr inbounds nuw float, ptr @singles, i64 %indvars.iv
  %0 = load float, ptr %arrayidx, align 4, !tbaa !8
  %cmp1 = fcmp ogt float %0, 2.000000e+00
  %conv = fpext float %0 to double
  %cmp6 = fcmp olt double %conv, 0x400000000D6BF94D
  %or.cond = and i1 %cmp1, %cmp6
  br i1 %or.cond, label %if.then, label %for.inc

if.then:                                          ; preds = %for.body
  %mul = mul nsw i32 %mul1214, %mul1214
  store i32 %mul, ptr @total, align 4, !tbaa !4
  br label %for.inc

for.inc:                                          ; preds = %for.body, %if.then
  %mul11 = phi i32 [ %mul1214, %for.body ], [ %mul, %if.then ]
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !10
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @above_a_tenth(i32 noundef %n) local_unnamed_addr #0 {
entry:
  %cmp7 = icmp sgt i32 %n, 0
  br i1 %cmp7, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %total.promoted = load i32, ptr @total, align 4
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.inc
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.inc ]
  %mul68 = phi i32 [ %total.promoted, %for.body.preheader ], [ %mul5, %for.inc ]
  %arrayidx = getelementptr inbounds nuw float, ptr @singles, i64 %indvars.iv
  %0 = load float, ptr %arrayidx, align 4, !tbaa !8
  %conv = fpext float %0 to double
  %cmp1 = fcmp ogt double %conv, 1.000000e-01
  br i1 %cmp1, label %if.then, label %for.inc

if.then:                                          ; preds = %for.body
  %mul = mul nsw i32 %mul68, %mul68
  store i32 %mul, ptr @total, align 4, !tbaa !4
  br label %for.inc

for.inc:                                          ; preds = %for.body, %if.then
  %mul5 = phi i32 [ %mul68, %for.body ], [ %mul, %if.then ]
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !13
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @scaled_twice(i32 noundef %n) local_unnamed_addr #0 {
entry:
  %cmp12 = icmp sgt i32 %n, 0
  br i1 %cmp12, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %total.promoted = load i32, ptr @total, align 4
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.inc
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.inc ]
  %mul61113 = phi i32 [ %total.promoted, %for.body.preheader ], [ %mul610, %for.inc ]
  %arrayidx = getelementptr inbounds nuw double, ptr @reals, i64 %indvars.iv
  %0 = load double, ptr %arrayidx, align 8, !tbaa !14
  %mul = fmul double %0, 5.000000e+00
  %cmp1 = fcmp ogt double %mul, 9.000000e+00
  %mul4 = fmul double %0, 7.000000e+00
  %cmp5 = fcmp olt double %mul4, 2.000000e+00
  %or.cond = and i1 %cmp1, %cmp5
  br i1 %or.cond, label %if.then, label %for.inc

if.then:                                          ; preds = %for.body
  %mul6 = mul nsw i32 %mul61113, %mul61113
  store i32 %mul6, ptr @total, align 4, !tbaa !4
  br label %for.inc

for.inc:                                          ; preds = %for.body, %if.then
  %mul610 = phi i32 [ %mul61113, %for.body ], [ %mul6, %if.then ]
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !16
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @scaled_once(i32 noundef %n) local_unnamed_addr #0 {
entry:
  %cmp7 = icmp sgt i32 %n, 0
  br i1 %cmp7, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %total.promoted = load i32, ptr @total, align 4
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.inc
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.inc ]
  %mul268 = phi i32 [ %total.promoted, %for.body.preheader ], [ %mul25, %for.inc ]
  %arrayidx = getelementptr inbounds nuw double, ptr @reals, i64 %indvars.iv
  %0 = load double, ptr %arrayidx, align 8, !tbaa !14
  %mul = fmul double %0, 5.000000e+00
  %cmp1 = fcmp ogt double %mul, 9.000000e+00
  br i1 %cmp1, label %if.then, label %for.inc

if.then:                                          ; preds = %for.body
  %mul2 = mul nsw i32 %mul268, %mul268
  store i32 %mul2, ptr @total, align 4, !tbaa !4
  br label %for.inc

for.inc:                                          ; preds = %for.body, %if.then
  %mul25 = phi i32 [ %mul268, %for.body ], [ %mul2, %if.then ]
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !17
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @scaled_away(i32 noundef %n) local_unnamed_addr #0 {
entry:
  %cmp7 = icmp sgt i32 %n, 0
  br i1 %cmp7, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %total.promoted = load i32, ptr @total, align 4
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.inc
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.inc ]
  %mul268 = phi i32 [ %total.promoted, %for.body.preheader ], [ %mul25, %for.inc ]
  %arrayidx = getelementptr inbounds nuw double, ptr @reals, i64 %indvars.iv
  %0 = load double, ptr %arrayidx, align 8, !tbaa !14
  %mul = fmul double %0, 0.000000e+00
  %cmp1 = fcmp ogt double %mul, 2.000000e+00
  br i1 %cmp1, label %if.then, label %for.inc

if.then:                                          ; preds = %for.body
  %mul2 = mul nsw i32 %mul268, %mul268
  store i32 %mul2, ptr @total, align 4, !tbaa !4
  br label %for.inc

for.inc:                                          ; preds = %for.body, %if.then
  %mul25 = phi i32 [ %mul268, %for.body ], [ %mul2, %if.then ]
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !18
}

; Function Attrs: nofree norecurse nounwind memory(readwrite, argmem: read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @measured_twice(ptr noundef readonly captures(none) %text, i32 noundef %n) local_unnamed_addr #2 {
entry:
  %cmp11 = icmp sgt i32 %n, 0
  br i1 %cmp11, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %call = tail call i64 @strlen(ptr noundef nonnull dereferenceable(1) %text) #28
  %sext = shl i64 %call, 32
  %wide.trip.count = zext nneg i32 %n to i64
  %0 = ashr exact i64 %sext, 30
  %invariant.gep = getelementptr i8, ptr @out, i64 %0
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %gep = getelementptr i32, ptr %invariant.gep, i64 %indvars.iv
  %1 = load i32, ptr %gep, align 4, !tbaa !4
  %mul = mul nsw i32 %1, 3
  store i32 %mul, ptr %gep, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !19
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: read)
declare i64 @strlen(ptr noundef captures(none)) local_unnamed_addr #3

; Function Attrs: nounwind uwtable
define dso_local void @length_of_a_buffer() local_unnamed_addr #4 {
entry:
  %text = alloca [5 x i8], align 1
  call void @llvm.lifetime.start.p0(ptr nonnull %text) #28
  call void @use(ptr noundef nonnull %text) #28
  %call = call i64 @strlen(ptr noundef nonnull dereferenceable(1) %text) #28
  %conv = trunc i64 %call to i32
  %cmp8 = icmp sgt i32 %conv, 0
  br i1 %cmp8, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = and i64 %call, 2147483647
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  call void @llvm.lifetime.end.p0(ptr nonnull %text) #28
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr @out, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = mul nsw i32 %0, 3
  %arrayidx4 = getelementptr inbounds nuw i8, ptr %arrayidx, i64 20
  store i32 %mul, ptr %arrayidx4, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !20
}

declare void @use(ptr noundef) local_unnamed_addr #5

; Function Attrs: nofree nounwind uwtable
define dso_local void @one_character() local_unnamed_addr #6 {
entry:
  %call = tail call i32 @getchar()
  %cmp6 = icmp sgt i32 %call, 0
  br i1 %cmp6, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %call to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr @out, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = mul nsw i32 %0, 3
  %arrayidx2 = getelementptr inbounds nuw i8, ptr %arrayidx, i64 1200
  store i32 %mul, ptr %arrayidx2, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !21
}

; Function Attrs: nofree nounwind
declare noundef i32 @getchar() local_unnamed_addr #7

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @copied_text(ptr noalias noundef captures(none) initializes((0, 8)) %text) local_unnamed_addr #8 {
entry:
  store i64 31375063058312815, ptr %text, align 1
  %total.promoted = load i32, ptr @total, align 4
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc
  ret void

for.body:                                         ; preds = %entry, %for.inc
  %indvars.iv = phi i64 [ 0, %entry ], [ %indvars.iv.next, %for.inc ]
  %mul78 = phi i32 [ %total.promoted, %entry ], [ %mul6, %for.inc ]
  %arrayidx = getelementptr inbounds nuw i8, ptr %text, i64 %indvars.iv
  %0 = load i8, ptr %arrayidx, align 1, !tbaa !22
  %cmp1 = icmp eq i8 %0, 120
  br i1 %cmp1, label %if.then, label %for.inc

if.then:                                          ; preds = %for.body
  %mul = mul nsw i32 %mul78, %mul78
  store i32 %mul, ptr @total, align 4, !tbaa !4
  br label %for.inc

for.inc:                                          ; preds = %for.body, %if.then
  %mul6 = phi i32 [ %mul78, %for.body ], [ %mul, %if.then ]
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, 7
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !23
}

; Function Attrs: nounwind uwtable
define dso_local void @halves_of_a_block(i32 noundef %half, i32 noundef %n) local_unnamed_addr #4 {
entry:
  %conv = sext i32 %half to i64
  %mul = shl nsw i64 %conv, 3
  %call = tail call ptr @malloc(i64 noundef %mul) #29
  tail call void @use(ptr noundef %call) #28
  %cmp12 = icmp sgt i32 %n, 0
  br i1 %cmp12, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %0 = sext i32 %half to i64
  %wide.trip.count = zext nneg i32 %n to i64
  %invariant.gep = getelementptr i32, ptr %call, i64 %0
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  tail call void @use(ptr noundef %call) #28
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %call, i64 %indvars.iv
  %1 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul2 = mul nsw i32 %1, 3
  %gep = getelementptr i32, ptr %invariant.gep, i64 %indvars.iv
  store i32 %mul2, ptr %gep, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !24
}

; Function Attrs: mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite)
declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #9

; Function Attrs: nounwind uwtable
define dso_local void @within_a_block(i32 noundef %n) local_unnamed_addr #4 {
entry:
  %conv = sext i32 %n to i64
  %mul = shl nsw i64 %conv, 2
  %call = tail call ptr @malloc(i64 noundef %mul) #29
  tail call void @use(ptr noundef %call) #28
  %cmp12 = icmp sgt i32 %n, 2
  br i1 %cmp12, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  tail call void @use(ptr noundef %call) #28
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 2, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %0 = getelementptr i32, ptr %call, i64 %indvars.iv
  %arrayidx = getelementptr i8, ptr %0, i64 -8
  %1 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul2 = mul nsw i32 %1, 3
  store i32 %mul2, ptr %0, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !25
}

; Function Attrs: nounwind uwtable
define dso_local void @halves_on_the_stack(i32 noundef %half, i32 noundef %n) local_unnamed_addr #4 {
entry:
  %mul = shl nsw i32 %half, 1
  %0 = zext i32 %mul to i64
  %vla = alloca i32, i64 %0, align 16
  call void @use(ptr noundef nonnull %vla) #28
  %cmp8 = icmp sgt i32 %n, 0
  br i1 %cmp8, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %1 = sext i32 %half to i64
  %wide.trip.count = zext nneg i32 %n to i64
  %invariant.gep = getelementptr i32, ptr %vla, i64 %1
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  call void @use(ptr noundef nonnull %vla) #28
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %vla, i64 %indvars.iv
  %2 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul1 = mul nsw i32 %2, 3
  %gep = getelementptr i32, ptr %invariant.gep, i64 %indvars.iv
  store i32 %mul1, ptr %gep, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !26
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @bounded_by_a_store(i32 noundef %n) local_unnamed_addr #0 {
entry:
  %idxprom = sext i32 %n to i64
  %arrayidx = getelementptr inbounds i32, ptr @limits, i64 %idxprom
  store i32 0, ptr %arrayidx, align 4, !tbaa !4
  %cmp9 = icmp sgt i32 %n, 0
  br i1 %cmp9, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %arrayidx2 = getelementptr inbounds nuw i32, ptr @out, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx2, align 4, !tbaa !4
  %mul = mul nsw i32 %0, 3
  %arrayidx4 = getelementptr inbounds nuw i8, ptr %arrayidx2, i64 32
  store i32 %mul, ptr %arrayidx4, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !27
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @bounded_by_a_loop(i32 noundef %n) local_unnamed_addr #0 {
entry:
  %cmp20 = icmp sgt i32 %n, 0
  br i1 %cmp20, label %for.body.preheader, label %for.cond2.preheader

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond2.preheader:                              ; preds = %for.body, %entry
  %cmp322 = icmp sgt i32 %n, 0
  br i1 %cmp322, label %for.body5.preheader, label %for.cond.cleanup4

for.body5.preheader:                              ; preds = %for.cond2.preheader
  %wide.trip.count28 = zext nneg i32 %n to i64
  br label %for.body5

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr @limits, i64 %indvars.iv
  %0 = trunc nuw nsw i64 %indvars.iv to i32
  store i32 %0, ptr %arrayidx, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond2.preheader, label %for.body, !llvm.loop !28

for.cond.cleanup4:                                ; preds = %for.body5, %for.cond2.preheader
  ret void

for.body5:                                        ; preds = %for.body5.preheader, %for.body5
  %indvars.iv25 = phi i64 [ 0, %for.body5.preheader ], [ %indvars.iv.next26, %for.body5 ]
  %arrayidx7 = getelementptr inbounds nuw i32, ptr @out, i64 %indvars.iv25
  %1 = load i32, ptr %arrayidx7, align 4, !tbaa !4
  %mul = mul nsw i32 %1, 3
  %arrayidx9 = getelementptr inbounds nuw i8, ptr %arrayidx7, i64 32
  store i32 %mul, ptr %arrayidx9, align 4, !tbaa !4
  %indvars.iv.next26 = add nuw nsw i64 %indvars.iv25, 1
  %exitcond29.not = icmp eq i64 %indvars.iv.next26, %wide.trip.count28
  br i1 %exitcond29.not, label %for.cond.cleanup4, label %for.body5, !llvm.loop !29
}

; Function Attrs: noinline nounwind uwtable
define dso_local void @require(i32 noundef %holds) local_unnamed_addr #10 {
entry:
  %tobool.not = icmp eq i32 %holds, 0
  br i1 %tobool.not, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  tail call void @fail() #30
  unreachable

if.end:                                           ; preds = %entry
  ret void
}

; Function Attrs: noreturn
declare void @fail() local_unnamed_addr #11

; Function Attrs: nounwind uwtable
define dso_local void @checked_by_a_callee(i32 noundef %k, i32 noundef %n) local_unnamed_addr #4 {
entry:
  %cmp = icmp sge i32 %k, %n
  %conv = zext i1 %cmp to i32
  tail call void @require(i32 noundef %conv)
  %cmp110 = icmp sgt i32 %n, 0
  br i1 %cmp110, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %0 = sext i32 %k to i64
  %wide.trip.count = zext nneg i32 %n to i64
  %invariant.gep = getelementptr i32, ptr @out, i64 %0
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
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
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !30
}

; Function Attrs: nounwind uwtable
define dso_local void @never_odd(i32 noundef %n) local_unnamed_addr #4 {
entry:
  %call = tail call dereferenceable_or_null(40) ptr @malloc(i64 noundef 40) #29
  tail call void @use(ptr noundef %call) #28
  %cmp5 = icmp sgt i32 %n, 0
  br i1 %cmp5, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %total.promoted = load i32, ptr @total, align 4
  %0 = ptrtoint ptr %call to i64
  %and = and i64 %0, 1
  %tobool.not = icmp eq i64 %and, 0
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %i.07 = phi i32 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  %mul46 = phi i32 [ %total.promoted, %for.body.lr.ph ], [ %mul3, %for.inc ]
  br i1 %tobool.not, label %for.inc, label %if.then

if.then:                                          ; preds = %for.body
  %mul = mul nsw i32 %mul46, %mul46
  store i32 %mul, ptr @total, align 4, !tbaa !4
  br label %for.inc

for.inc:                                          ; preds = %for.body, %if.then
  %mul3 = phi i32 [ %mul46, %for.body ], [ %mul, %if.then ]
  %inc = add nuw nsw i32 %i.07, 1
  %exitcond.not = icmp eq i32 %inc, %n
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !31
}

; Function Attrs: nofree norecurse nosync nounwind memory(write, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @beyond_an_int(i32 noundef %n) local_unnamed_addr #12 {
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
  %arrayidx = getelementptr inbounds nuw i32, ptr @out, i64 %indvars.iv
  %0 = trunc nuw nsw i64 %indvars.iv to i32
  store i32 %0, ptr %arrayidx, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !32
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @one_array_by_two_names(ptr noundef readonly captures(address) %a, ptr noundef readonly captures(address) %b, i32 noundef %n) local_unnamed_addr #13 {
entry:
  %cmp = icmp eq ptr %a, %b
  %cmp115 = icmp sgt i32 %n, 0
  %or.cond = and i1 %cmp, %cmp115
  br i1 %or.cond, label %for.body.preheader, label %if.end7

for.body.preheader:                               ; preds = %entry
  %total.promoted = load i32, ptr @total, align 4
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.body:                                         ; preds = %for.body.preheader, %for.inc
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.inc ]
  %mul1416 = phi i32 [ %total.promoted, %for.body.preheader ], [ %mul13, %for.inc ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %cmp2 = icmp sgt i32 %0, 2
  br i1 %cmp2, label %land.lhs.true, label %for.inc

land.lhs.true:                                    ; preds = %for.body
  %arrayidx4 = getelementptr inbounds nuw i32, ptr %b, i64 %indvars.iv
  %1 = load i32, ptr %arrayidx4, align 4, !tbaa !4
  %cmp5 = icmp slt i32 %1, 1
  br i1 %cmp5, label %if.then6, label %for.inc

if.then6:                                         ; preds = %land.lhs.true
  %mul = mul nsw i32 %mul1416, %mul1416
  store i32 %mul, ptr @total, align 4, !tbaa !4
  br label %for.inc

for.inc:                                          ; preds = %for.body, %land.lhs.true, %if.then6
  %mul13 = phi i32 [ %mul1416, %for.body ], [ %mul1416, %land.lhs.true ], [ %mul, %if.then6 ]
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %if.end7, label %for.body, !llvm.loop !33

if.end7:                                          ; preds = %for.inc, %entry
  ret void
}

; Function Attrs: nounwind uwtable
define dso_local void @copied_as_a_number(ptr noundef readonly captures(none) %old, ptr noundef captures(none) initializes((0, 8)) %copy, i32 noundef %n) local_unnamed_addr #4 {
entry:
  %0 = load i64, ptr %old, align 8, !tbaa !34
  store i64 %0, ptr %copy, align 8, !tbaa !34
  tail call void @use(ptr noundef null) #28
  %cmp9 = icmp sgt i32 %n, 0
  br i1 %cmp9, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %1 = load ptr, ptr %old, align 8, !tbaa !37
  %2 = load ptr, ptr %copy, align 8, !tbaa !37
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %1, i64 %indvars.iv
  %3 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = mul nsw i32 %3, 3
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %arrayidx3 = getelementptr inbounds nuw i32, ptr %2, i64 %indvars.iv.next
  store i32 %mul, ptr %arrayidx3, align 4, !tbaa !4
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !39
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #14

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @equal_one_way_or_another(ptr noundef readonly captures(address) %a, ptr noundef writeonly captures(address) %b, i32 noundef %n) local_unnamed_addr #15 {
entry:
  %cmp = icmp eq ptr %a, %b
  %add.ptr = getelementptr inbounds nuw i8, ptr %a, i64 8
  %cmp1 = icmp eq ptr %add.ptr, %b
  %or.cond = select i1 %cmp, i1 true, i1 %cmp1
  %cmp212 = icmp sgt i32 %n, 0
  %or.cond14 = and i1 %or.cond, %cmp212
  br i1 %or.cond14, label %for.body.preheader, label %if.end

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = mul nsw i32 %0, 3
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %arrayidx4 = getelementptr inbounds nuw i32, ptr %b, i64 %indvars.iv.next
  store i32 %mul, ptr %arrayidx4, align 4, !tbaa !4
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %if.end, label %for.body, !llvm.loop !40

if.end:                                           ; preds = %for.body, %entry
  ret void
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @within_reach(ptr noundef %a, ptr noundef %b, i32 noundef %n) local_unnamed_addr #15 {
entry:
  %sub.ptr.lhs.cast = ptrtoint ptr %b to i64
  %sub.ptr.rhs.cast = ptrtoint ptr %a to i64
  %sub.ptr.sub = sub i64 %sub.ptr.lhs.cast, %sub.ptr.rhs.cast
  %cmp = icmp ult i64 %sub.ptr.sub, 9
  %cmp19 = icmp sgt i32 %n, 0
  %or.cond = and i1 %cmp, %cmp19
  br i1 %or.cond, label %for.body.preheader, label %if.end

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = mul nsw i32 %0, 3
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %arrayidx3 = getelementptr inbounds nuw i32, ptr %b, i64 %indvars.iv.next
  store i32 %mul, ptr %arrayidx3, align 4, !tbaa !4
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %if.end, label %for.body, !llvm.loop !41

if.end:                                           ; preds = %for.body, %entry
  ret void
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @out_of_reach(ptr noundef %a, ptr noundef %b, i32 noundef %n) local_unnamed_addr #15 {
entry:
  %sub.ptr.lhs.cast = ptrtoint ptr %b to i64
  %sub.ptr.rhs.cast = ptrtoint ptr %a to i64
  %sub.ptr.sub = sub i64 %sub.ptr.lhs.cast, %sub.ptr.rhs.cast
  %sub.ptr.div = ashr exact i64 %sub.ptr.sub, 2
  %conv = sext i32 %n to i64
  %cmp = icmp ugt i64 %sub.ptr.div, %conv
  %cmp212 = icmp sgt i32 %n, 0
  %or.cond = and i1 %cmp, %cmp212
  br i1 %or.cond, label %for.body.preheader, label %if.end

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = mul nsw i32 %0, 3
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %arrayidx5 = getelementptr inbounds nuw i32, ptr %b, i64 %indvars.iv.next
  store i32 %mul, ptr %arrayidx5, align 4, !tbaa !4
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %if.end, label %for.body, !llvm.loop !42

if.end:                                           ; preds = %for.body, %entry
  ret void
}

; Function Attrs: nounwind uwtable
define dso_local void @equal_members(ptr noundef readonly captures(none) %one, ptr noundef readonly captures(none) %other, i32 noundef %n) local_unnamed_addr #4 {
entry:
  %0 = load ptr, ptr %one, align 8, !tbaa !37
  %1 = load ptr, ptr %other, align 8, !tbaa !37
  %cmp.not = icmp eq ptr %0, %1
  br i1 %cmp.not, label %if.end, label %for.end

if.end:                                           ; preds = %entry
  tail call void @use(ptr noundef null) #28
  %cmp212 = icmp sgt i32 %n, 0
  br i1 %cmp212, label %for.body.lr.ph, label %for.end

for.body.lr.ph:                                   ; preds = %if.end
  %2 = load ptr, ptr %other, align 8, !tbaa !37
  %3 = load ptr, ptr %one, align 8, !tbaa !37
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %2, i64 %indvars.iv
  %4 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = mul nsw i32 %4, 3
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %arrayidx6 = getelementptr inbounds nuw i32, ptr %3, i64 %indvars.iv.next
  store i32 %mul, ptr %arrayidx6, align 4, !tbaa !4
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.end, label %for.body, !llvm.loop !43

for.end:                                          ; preds = %for.body, %if.end, %entry
  ret void
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @equal_slots(i32 noundef %j, i32 noundef %k, i32 noundef %n) local_unnamed_addr #8 {
entry:
  %cmp = icmp eq i32 %j, %k
  %cmp113 = icmp sgt i32 %n, 0
  %or.cond = and i1 %cmp, %cmp113
  br i1 %or.cond, label %for.body.lr.ph, label %if.end

for.body.lr.ph:                                   ; preds = %entry
  %idxprom = sext i32 %k to i64
  %arrayidx = getelementptr inbounds ptr, ptr @slots, i64 %idxprom
  %0 = load ptr, ptr %arrayidx, align 8, !tbaa !34
  %idxprom4 = sext i32 %j to i64
  %arrayidx5 = getelementptr inbounds ptr, ptr @slots, i64 %idxprom4
  %1 = load ptr, ptr %arrayidx5, align 8, !tbaa !34
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
  %arrayidx3 = getelementptr inbounds nuw i32, ptr %0, i64 %indvars.iv
  %2 = load i32, ptr %arrayidx3, align 4, !tbaa !4
  %mul = mul nsw i32 %2, 3
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %arrayidx7 = getelementptr inbounds nuw i32, ptr %1, i64 %indvars.iv.next
  store i32 %mul, ptr %arrayidx7, align 4, !tbaa !4
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %if.end, label %for.body, !llvm.loop !44

if.end:                                           ; preds = %for.body, %entry
  ret void
}

; Function Attrs: nounwind uwtable
define dso_local void @stored_distance(ptr noundef captures(none) initializes((0, 8)) %at, ptr noundef %a, ptr noundef %b, i32 noundef %n) local_unnamed_addr #4 {
entry:
  %sub.ptr.lhs.cast = ptrtoint ptr %b to i64
  %sub.ptr.rhs.cast = ptrtoint ptr %a to i64
  %sub.ptr.sub = sub i64 %sub.ptr.lhs.cast, %sub.ptr.rhs.cast
  %sub.ptr.div = ashr exact i64 %sub.ptr.sub, 2
  store i64 %sub.ptr.div, ptr %at, align 8, !tbaa !45
  tail call void @use(ptr noundef null) #28
  %0 = load i64, ptr %at, align 8, !tbaa !45
  %add.ptr = getelementptr inbounds i32, ptr %a, i64 %0
  %cmp10 = icmp sgt i32 %n, 0
  br i1 %cmp10, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %b, i64 %indvars.iv
  %1 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = mul nsw i32 %1, 3
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %arrayidx3 = getelementptr inbounds nuw i32, ptr %add.ptr, i64 %indvars.iv.next
  store i32 %mul, ptr %arrayidx3, align 4, !tbaa !4
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !48
}

; Function Attrs: nounwind uwtable
define dso_local void @from_a_variable(ptr noundef %text, i32 noundef %n) local_unnamed_addr #4 {
entry:
  %rest = alloca ptr, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %rest) #28
  store ptr %text, ptr %rest, align 8, !tbaa !49
  %call = call ptr @strsep(ptr noundef nonnull %rest, ptr noundef nonnull @.str.1) #28
  %cmp8 = icmp sgt i32 %n, 0
  br i1 %cmp8, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  call void @llvm.lifetime.end.p0(ptr nonnull %rest) #28
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i8, ptr %text, i64 %indvars.iv
  %0 = load i8, ptr %arrayidx, align 1, !tbaa !22
  %mul = mul i8 %0, 3
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %arrayidx3 = getelementptr inbounds nuw i8, ptr %call, i64 %indvars.iv.next
  store i8 %mul, ptr %arrayidx3, align 1, !tbaa !22
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !51
}

declare ptr @strsep(ptr noundef, ptr noundef) local_unnamed_addr #5

; Function Attrs: nounwind uwtable
define dso_local void @into_a_member(ptr noundef %at, ptr noundef %a, i32 noundef %n) local_unnamed_addr #4 {
entry:
  %rest = getelementptr inbounds nuw i8, ptr %at, i64 8
  tail call void @find_rest(ptr noundef %a, ptr noundef nonnull %rest) #28
  %cmp9 = icmp sgt i32 %n, 0
  br i1 %cmp9, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %0 = load ptr, ptr %rest, align 8, !tbaa !52
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  %1 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = mul nsw i32 %1, 3
  %arrayidx3 = getelementptr inbounds nuw i32, ptr %0, i64 %indvars.iv
  store i32 %mul, ptr %arrayidx3, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !53
}

declare void @find_rest(ptr noundef, ptr noundef) local_unnamed_addr #5

; Function Attrs: nofree norecurse nosync nounwind memory(write, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @scaled_choice(i32 noundef %n) local_unnamed_addr #12 {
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
  %arrayidx = getelementptr inbounds nuw i32, ptr @out, i64 %indvars.iv
  %0 = trunc nuw nsw i64 %indvars.iv to i32
  store i32 %0, ptr %arrayidx, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !54
}

; Function Attrs: nounwind uwtable
define dso_local void @stepped_until_equal(ptr noundef %a, ptr noundef writeonly captures(address) %b, i32 noundef %n) local_unnamed_addr #4 {
entry:
  %cmp.not10 = icmp eq ptr %a, %b
  br i1 %cmp.not10, label %for.cond.preheader, label %while.body

for.cond.preheader:                               ; preds = %while.body, %entry
  %a.addr.0.lcssa = phi ptr [ %a, %entry ], [ %incdec.ptr, %while.body ]
  %cmp112 = icmp sgt i32 %n, 0
  br i1 %cmp112, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %for.cond.preheader
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

while.body:                                       ; preds = %entry, %while.body
  %a.addr.011 = phi ptr [ %incdec.ptr, %while.body ], [ %a, %entry ]
  %incdec.ptr = getelementptr inbounds nuw i8, ptr %a.addr.011, i64 4
  tail call void @use(ptr noundef %a.addr.011) #28
  %cmp.not = icmp eq ptr %incdec.ptr, %b
  br i1 %cmp.not, label %for.cond.preheader, label %while.body, !llvm.loop !55

for.cond.cleanup:                                 ; preds = %for.body, %for.cond.preheader
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %a.addr.0.lcssa, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = mul nsw i32 %0, 3
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %arrayidx3 = getelementptr inbounds nuw i32, ptr %b, i64 %indvars.iv.next
  store i32 %mul, ptr %arrayidx3, align 4, !tbaa !4
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !56
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @below_a_square(i32 noundef %n) local_unnamed_addr #0 {
entry:
  %cmp11 = icmp sgt i32 %n, 0
  br i1 %cmp11, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %total.promoted = load i32, ptr @total, align 4
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.inc
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.inc ]
  %mul51012 = phi i32 [ %total.promoted, %for.body.preheader ], [ %mul59, %for.inc ]
  %arrayidx = getelementptr inbounds nuw double, ptr @reals, i64 %indvars.iv
  %0 = load double, ptr %arrayidx, align 8, !tbaa !14
  %mul = fmul double %0, 3.000000e+00
  %mul3 = fmul double %0, %mul
  %cmp4 = fcmp olt double %mul3, -1.000000e+00
  br i1 %cmp4, label %if.then, label %for.inc

if.then:                                          ; preds = %for.body
  %mul5 = mul nsw i32 %mul51012, %mul51012
  store i32 %mul5, ptr @total, align 4, !tbaa !4
  br label %for.inc

for.inc:                                          ; preds = %for.body, %if.then
  %mul59 = phi i32 [ %mul51012, %for.body ], [ %mul5, %if.then ]
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !57
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @lost_in_rounding(i32 noundef %n) local_unnamed_addr #0 {
entry:
  %cmp6 = icmp sgt i32 %n, 0
  br i1 %cmp6, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %total.promoted = load i32, ptr @total, align 4
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.inc
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.inc ]
  %mul57 = phi i32 [ %total.promoted, %for.body.preheader ], [ %mul4, %for.inc ]
  %arrayidx = getelementptr inbounds nuw double, ptr @reals, i64 %indvars.iv
  %0 = load double, ptr %arrayidx, align 8, !tbaa !14
  %add = fadd double %0, 1.000000e+40
  %cmp1 = fcmp oeq double %add, 7.000000e+00
  br i1 %cmp1, label %if.then, label %for.inc

if.then:                                          ; preds = %for.body
  %mul = mul nsw i32 %mul57, %mul57
  store i32 %mul, ptr @total, align 4, !tbaa !4
  br label %for.inc

for.inc:                                          ; preds = %for.body, %if.then
  %mul4 = phi i32 [ %mul57, %for.body ], [ %mul, %if.then ]
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !58
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @beyond_a_single(i32 noundef %n) local_unnamed_addr #0 {
entry:
  %cmp13 = icmp sgt i32 %n, 0
  br i1 %cmp13, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %total.promoted = load i32, ptr @total, align 4
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.inc
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.inc ]
  %mul1214 = phi i32 [ %total.promoted, %for.body.preheader ], [ %mul11, %for.inc ]
  %arrayidx = getelementptr inbounds nuw float, ptr @singles, i64 %indvars.iv
  %0 = load float, ptr %arrayidx, align 4, !tbaa !8
  %conv = fpext float %0 to double
  %cmp1 = fcmp ogt double %conv, 1.000000e+50
  %cmp6 = fcmp olt double %conv, 0x4C63E9E4E4C2F344
  %or.cond = and i1 %cmp1, %cmp6
  br i1 %or.cond, label %if.then, label %for.inc

if.then:                                          ; preds = %for.body
  %mul = mul nsw i32 %mul1214, %mul1214
  store i32 %mul, ptr @total, align 4, !tbaa !4
  br label %for.inc

for.inc:                                          ; preds = %for.body, %if.then
  %mul11 = phi i32 [ %mul1214, %for.body ], [ %mul, %if.then ]
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !59
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @real_loaded_twice(i32 noundef %n) local_unnamed_addr #0 {
entry:
  %0 = load double, ptr @reals, align 16, !tbaa !14
  %cmp = fcmp uge double %0, 5.000000e+00
  %cmp110 = icmp sgt i32 %n, 0
  %or.cond = and i1 %cmp, %cmp110
  br i1 %or.cond, label %for.body.lr.ph, label %for.end

for.body.lr.ph:                                   ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr @out, i64 %indvars.iv
  %1 = trunc nuw nsw i64 %indvars.iv to i32
  store i32 %1, ptr %arrayidx, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.end, label %for.body, !llvm.loop !60

for.end:                                          ; preds = %for.body, %entry
  ret void
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @own_subscript(i32 noundef %n) local_unnamed_addr #0 {
entry:
  %cmp16 = icmp sgt i32 %n, 0
  br i1 %cmp16, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %total.promoted = load i32, ptr @total, align 4
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.inc
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.inc ]
  %mul1517 = phi i32 [ %total.promoted, %for.body.preheader ], [ %mul14, %for.inc ]
  %arrayidx = getelementptr inbounds nuw i32, ptr @in, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %1 = zext i32 %0 to i64
  %cmp1 = icmp eq i64 %indvars.iv, %1
  br i1 %cmp1, label %land.lhs.true, label %for.inc

land.lhs.true:                                    ; preds = %for.body
  %idxprom4 = sext i32 %0 to i64
  %arrayidx5 = getelementptr inbounds double, ptr @reals, i64 %idxprom4
  %2 = load double, ptr %arrayidx5, align 8, !tbaa !14
  %arrayidx7 = getelementptr inbounds nuw double, ptr @reals, i64 %indvars.iv
  %3 = load double, ptr %arrayidx7, align 8, !tbaa !14
  %cmp8 = fcmp ogt double %2, %3
  br i1 %cmp8, label %if.then, label %for.inc

if.then:                                          ; preds = %land.lhs.true
  %mul = mul nsw i32 %mul1517, %mul1517
  store i32 %mul, ptr @total, align 4, !tbaa !4
  br label %for.inc

for.inc:                                          ; preds = %for.body, %land.lhs.true, %if.then
  %mul14 = phi i32 [ %mul1517, %for.body ], [ %mul1517, %land.lhs.true ], [ %mul, %if.then ]
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !61
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @bounded_from_above(i32 noundef %n) local_unnamed_addr #0 {
entry:
  %cmp19 = icmp sgt i32 %n, 0
  br i1 %cmp19, label %for.body.preheader, label %for.cond2.preheader

for.body.preheader:                               ; preds = %entry
  %0 = zext nneg i32 %n to i64
  br label %for.body

for.cond2.preheader:                              ; preds = %for.body, %entry
  %cmp321 = icmp sgt i32 %n, 0
  br i1 %cmp321, label %for.body5.preheader, label %for.cond.cleanup4

for.body5.preheader:                              ; preds = %for.cond2.preheader
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body5

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ %0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %indvars.iv.next = add nsw i64 %indvars.iv, -1
  %arrayidx = getelementptr inbounds nuw i32, ptr @limits, i64 %indvars.iv.next
  %1 = trunc nuw nsw i64 %indvars.iv.next to i32
  store i32 %1, ptr %arrayidx, align 4, !tbaa !4
  %cmp = icmp sgt i64 %indvars.iv, 1
  br i1 %cmp, label %for.body, label %for.cond2.preheader, !llvm.loop !62

for.cond.cleanup4:                                ; preds = %for.body5, %for.cond2.preheader
  ret void

for.body5:                                        ; preds = %for.body5.preheader, %for.body5
  %indvars.iv24 = phi i64 [ 0, %for.body5.preheader ], [ %indvars.iv.next25, %for.body5 ]
  %arrayidx7 = getelementptr inbounds nuw i32, ptr @out, i64 %indvars.iv24
  %2 = load i32, ptr %arrayidx7, align 4, !tbaa !4
  %mul = mul nsw i32 %2, 3
  %arrayidx9 = getelementptr inbounds nuw i8, ptr %arrayidx7, i64 32
  store i32 %mul, ptr %arrayidx9, align 4, !tbaa !4
  %indvars.iv.next25 = add nuw nsw i64 %indvars.iv24, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next25, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup4, label %for.body5, !llvm.loop !63
}

; Function Attrs: nofree nounwind memory(readwrite, argmem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @halves_of_a_stored_block(i32 noundef %n) local_unnamed_addr #16 {
entry:
  %call = tail call dereferenceable_or_null(48) ptr @malloc(i64 noundef 48) #29
  store ptr %call, ptr @slots, align 16, !tbaa !34
  %cmp6 = icmp sgt i32 %n, 0
  br i1 %cmp6, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %call, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = mul nsw i32 %0, 3
  %arrayidx2 = getelementptr inbounds nuw i8, ptr %arrayidx, i64 24
  store i32 %mul, ptr %arrayidx2, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !64
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @past_a_division(i32 noundef %n) local_unnamed_addr #0 {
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
  %arrayidx = getelementptr inbounds nuw i32, ptr @out, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %1 = trunc i64 %indvars.iv to i32
  %2 = add i32 %1, -3
  %div = sdiv i32 90, %2
  %add = add nsw i32 %div, %0
  %arrayidx3 = getelementptr inbounds nuw i8, ptr %arrayidx, i64 28
  store i32 %add, ptr %arrayidx3, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !65
}

; Function Attrs: nounwind memory(readwrite, argmem: none, inaccessiblemem: write, target_mem0: none, target_mem1: none) uwtable
define dso_local void @checked_by_a_trap(i32 noundef %k, i32 noundef %n) local_unnamed_addr #17 {
entry:
  %cmp = icmp slt i32 %k, %n
  br i1 %cmp, label %if.then, label %for.cond.preheader

for.cond.preheader:                               ; preds = %entry
  %cmp19 = icmp sgt i32 %n, 0
  br i1 %cmp19, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %for.cond.preheader
  %0 = sext i32 %k to i64
  %wide.trip.count = zext nneg i32 %n to i64
  %invariant.gep = getelementptr i32, ptr @out, i64 %0
  br label %for.body

if.then:                                          ; preds = %entry
  tail call void @llvm.trap()
  unreachable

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
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !66
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #18

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @fixed_addresses(i32 noundef %n) local_unnamed_addr #8 {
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
  %arrayidx = getelementptr inbounds nuw i32, ptr inttoptr (i64 32768 to ptr), i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = mul nsw i32 %0, 3
  %arrayidx2 = getelementptr inbounds nuw i32, ptr inttoptr (i64 32776 to ptr), i64 %indvars.iv
  store i32 %mul, ptr %arrayidx2, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !67
}

; Function Attrs: nounwind uwtable
define dso_local void @kept_as_a_number(ptr noundef captures(none) initializes((0, 8)) %at, i64 noundef %address, i32 noundef %n) local_unnamed_addr #4 {
entry:
  %add = add nsw i64 %address, 8
  store i64 %add, ptr %at, align 8, !tbaa !45
  tail call void @use(ptr noundef null) #28
  %cmp9 = icmp sgt i32 %n, 0
  br i1 %cmp9, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %0 = inttoptr i64 %address to ptr
  %1 = load i64, ptr %at, align 8, !tbaa !45
  %2 = inttoptr i64 %1 to ptr
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %0, i64 %indvars.iv
  %3 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = mul nsw i32 %3, 3
  %arrayidx3 = getelementptr inbounds nuw i32, ptr %2, i64 %indvars.iv
  store i32 %mul, ptr %arrayidx3, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !68
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @equal_to_a_third(ptr noundef readonly captures(address) %a, ptr noundef writeonly captures(address) %b, ptr noundef readnone captures(address) %c, i32 noundef %n) local_unnamed_addr #15 {
entry:
  %cmp = icmp eq ptr %a, %c
  %cmp1 = icmp eq ptr %b, %c
  %or.cond = and i1 %cmp, %cmp1
  %cmp211 = icmp sgt i32 %n, 0
  %or.cond13 = and i1 %or.cond, %cmp211
  br i1 %or.cond13, label %for.body.preheader, label %if.end

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = mul nsw i32 %0, 3
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %arrayidx4 = getelementptr inbounds nuw i32, ptr %b, i64 %indvars.iv.next
  store i32 %mul, ptr %arrayidx4, align 4, !tbaa !4
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %if.end, label %for.body, !llvm.loop !69

if.end:                                           ; preds = %for.body, %entry
  ret void
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @empty_unless_equal(ptr noundef readonly captures(address) %a, ptr noundef writeonly captures(address) %b, i32 noundef %n) local_unnamed_addr #15 {
entry:
  %cmp = icmp eq ptr %a, %b
  %cmp11213 = icmp sgt i32 %n, 0
  %cmp114 = and i1 %cmp, %cmp11213
  br i1 %cmp114, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %0 = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  %1 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul3 = mul nsw i32 %1, 3
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %arrayidx5 = getelementptr inbounds nuw i32, ptr %b, i64 %indvars.iv.next
  store i32 %mul3, ptr %arrayidx5, align 4, !tbaa !4
  %cmp112 = icmp samesign ult i64 %indvars.iv.next, %0
  br i1 %cmp112, label %for.body, label %for.cond.cleanup, !llvm.loop !70
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @chosen_slot(i32 noundef %k, i32 noundef %n) local_unnamed_addr #8 {
entry:
  %cmp11 = icmp sgt i32 %n, 0
  br i1 %cmp11, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %0 = load i32, ptr @total, align 4, !tbaa !4
  %tobool.not = icmp eq i32 %0, 0
  %cond = select i1 %tobool.not, i32 5, i32 %k
  %idxprom = sext i32 %k to i64
  %arrayidx = getelementptr inbounds ptr, ptr @slots, i64 %idxprom
  %1 = load ptr, ptr %arrayidx, align 8, !tbaa !34
  %idxprom3 = sext i32 %cond to i64
  %arrayidx4 = getelementptr inbounds ptr, ptr @slots, i64 %idxprom3
  %2 = load ptr, ptr %arrayidx4, align 8, !tbaa !34
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
  %arrayidx2 = getelementptr inbounds nuw i32, ptr %1, i64 %indvars.iv
  %3 = load i32, ptr %arrayidx2, align 4, !tbaa !4
  %mul = mul nsw i32 %3, 3
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %arrayidx6 = getelementptr inbounds nuw i32, ptr %2, i64 %indvars.iv.next
  store i32 %mul, ptr %arrayidx6, align 4, !tbaa !4
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !71
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @slots_of_the_caller(i32 noundef %j, i32 noundef %k, i32 noundef %n) local_unnamed_addr #8 {
entry:
  %cmp10 = icmp sgt i32 %n, 0
  br i1 %cmp10, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %idxprom = sext i32 %k to i64
  %arrayidx = getelementptr inbounds ptr, ptr @slots, i64 %idxprom
  %0 = load ptr, ptr %arrayidx, align 8, !tbaa !34
  %idxprom3 = sext i32 %j to i64
  %arrayidx4 = getelementptr inbounds ptr, ptr @slots, i64 %idxprom3
  %1 = load ptr, ptr %arrayidx4, align 8, !tbaa !34
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
  %arrayidx2 = getelementptr inbounds nuw i32, ptr %0, i64 %indvars.iv
  %2 = load i32, ptr %arrayidx2, align 4, !tbaa !4
  %mul = mul nsw i32 %2, 3
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %arrayidx6 = getelementptr inbounds nuw i32, ptr %1, i64 %indvars.iv.next
  store i32 %mul, ptr %arrayidx6, align 4, !tbaa !4
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !72
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @tested_through_a_flag(i32 noundef %k, i32 noundef %n) local_unnamed_addr #0 {
entry:
  %cmp = icmp sge i32 %k, %n
  %conv = zext i1 %cmp to i32
  store i32 %conv, ptr @total, align 4, !tbaa !4
  %cmp110 = icmp sgt i32 %n, 0
  %or.cond = and i1 %cmp, %cmp110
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
  %mul = mul nsw i32 %1, 3
  %gep = getelementptr i32, ptr %invariant.gep, i64 %indvars.iv
  store i32 %mul, ptr %gep, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %if.end, label %for.body, !llvm.loop !73

if.end:                                           ; preds = %for.body, %entry
  ret void
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @skipped_by_rounding(i32 noundef %n) local_unnamed_addr #0 {
entry:
  %cmp6 = icmp sgt i32 %n, 0
  br i1 %cmp6, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %total.promoted = load i32, ptr @total, align 4
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.inc
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.inc ]
  %mul57 = phi i32 [ %total.promoted, %for.body.preheader ], [ %mul4, %for.inc ]
  %arrayidx = getelementptr inbounds nuw double, ptr @reals, i64 %indvars.iv
  %0 = load double, ptr %arrayidx, align 8, !tbaa !14
  %add = fadd double %0, 2.000000e+00
  %cmp1 = fcmp oeq double %add, 1.000000e-25
  br i1 %cmp1, label %if.then, label %for.inc

if.then:                                          ; preds = %for.body
  %mul = mul nsw i32 %mul57, %mul57
  store i32 %mul, ptr @total, align 4, !tbaa !4
  br label %for.inc

for.inc:                                          ; preds = %for.body, %if.then
  %mul4 = phi i32 [ %mul57, %for.body ], [ %mul, %if.then ]
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !74
}

; Function Attrs: nofree norecurse nosync nounwind memory(write, argmem: read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @after_an_inner_search(ptr noundef readonly captures(none) %rows, i32 noundef %n) local_unnamed_addr #19 {
entry:
  %cmp20 = icmp sgt i32 %n, 0
  br i1 %cmp20, label %while.cond.preheader.preheader, label %for.cond.cleanup

while.cond.preheader.preheader:                   ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %while.cond.preheader

while.cond.preheader:                             ; preds = %while.cond.preheader.preheader, %if.end
  %indvars.iv23 = phi i64 [ 0, %while.cond.preheader.preheader ], [ %indvars.iv.next24, %if.end ]
  %arrayidx = getelementptr inbounds nuw [9 x i32], ptr %rows, i64 %indvars.iv23
  br label %while.cond

for.cond.cleanup:                                 ; preds = %if.end, %entry
  ret void

while.cond:                                       ; preds = %while.cond, %while.cond.preheader
  %indvars.iv = phi i64 [ %indvars.iv.next, %while.cond ], [ 0, %while.cond.preheader ]
  %arrayidx2 = getelementptr inbounds nuw i32, ptr %arrayidx, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx2, align 4, !tbaa !4
  %cmp3 = icmp sgt i32 %0, 3
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  br i1 %cmp3, label %while.cond, label %if.end, !llvm.loop !75

if.end:                                           ; preds = %while.cond
  %1 = trunc nuw nsw i64 %indvars.iv to i32
  %arrayidx10 = getelementptr inbounds nuw i32, ptr @out, i64 %indvars.iv23
  store i32 %1, ptr %arrayidx10, align 4, !tbaa !4
  %indvars.iv.next24 = add nuw nsw i64 %indvars.iv23, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next24, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %while.cond.preheader, !llvm.loop !76
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @after_an_inner_sum(i32 noundef %n) local_unnamed_addr #0 {
entry:
  %cmp32 = icmp sgt i32 %n, 0
  br i1 %cmp32, label %for.cond1.preheader.preheader, label %for.cond.cleanup

for.cond1.preheader.preheader:                    ; preds = %entry
  %total.promoted = load i32, ptr @total, align 4
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.preheader, %if.end
  %indvars.iv37 = phi i64 [ 0, %for.cond1.preheader.preheader ], [ %indvars.iv.next38, %if.end ]
  %mul173133 = phi i32 [ %total.promoted, %for.cond1.preheader.preheader ], [ %mul1730, %if.end ]
  %arrayidx.idx = shl nuw nsw i64 %indvars.iv37, 3
  %invariant.gep = getelementptr inbounds i8, ptr @in, i64 %arrayidx.idx
  br label %for.body4

for.cond.cleanup:                                 ; preds = %if.end, %entry
  ret void

for.cond.cleanup3:                                ; preds = %for.body4
  %cmp6 = icmp sgt i32 %add5, 0
  br i1 %cmp6, label %land.lhs.true, label %if.end

for.body4:                                        ; preds = %for.cond1.preheader, %for.body4
  %indvars.iv = phi i64 [ 0, %for.cond1.preheader ], [ %indvars.iv.next, %for.body4 ]
  %sum.028 = phi i32 [ 0, %for.cond1.preheader ], [ %add5, %for.body4 ]
  %gep = getelementptr inbounds i32, ptr %invariant.gep, i64 %indvars.iv
  %0 = load i32, ptr %gep, align 4, !tbaa !4
  %add5 = add nsw i32 %0, %sum.028
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %cmp2 = icmp eq i64 %indvars.iv, 0
  br i1 %cmp2, label %for.body4, label %for.cond.cleanup3, !llvm.loop !77

land.lhs.true:                                    ; preds = %for.cond.cleanup3
  %arrayidx9.idx = shl nuw nsw i64 %indvars.iv37, 3
  %arrayidx9 = getelementptr inbounds nuw i8, ptr @in, i64 %arrayidx9.idx
  %1 = load i32, ptr %arrayidx9, align 8, !tbaa !4
  %cmp10 = icmp slt i32 %1, 0
  br i1 %cmp10, label %land.lhs.true11, label %if.end

land.lhs.true11:                                  ; preds = %land.lhs.true
  %arrayidx15 = getelementptr inbounds nuw i8, ptr %arrayidx9, i64 4
  %2 = load i32, ptr %arrayidx15, align 4, !tbaa !4
  %cmp16 = icmp slt i32 %2, 0
  br i1 %cmp16, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true11
  %mul17 = mul nsw i32 %mul173133, %mul173133
  store i32 %mul17, ptr @total, align 4, !tbaa !4
  br label %if.end

if.end:                                           ; preds = %if.then, %land.lhs.true11, %land.lhs.true, %for.cond.cleanup3
  %mul1730 = phi i32 [ %mul17, %if.then ], [ %mul173133, %land.lhs.true11 ], [ %mul173133, %land.lhs.true ], [ %mul173133, %for.cond.cleanup3 ]
  %indvars.iv.next38 = add nuw nsw i64 %indvars.iv37, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next38, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !78
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @bounded_by_a_copy(ptr noalias noundef writeonly captures(none) %rows, i32 noundef %n) local_unnamed_addr #8 {
entry:
  %cmp12 = icmp sgt i32 %n, 0
  br i1 %cmp12, label %for.body.preheader, label %for.cond.cleanup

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
  %arrayidx2 = getelementptr inbounds nuw i8, ptr %arrayidx, i64 32
  store i32 %mul, ptr %arrayidx2, align 4, !tbaa !4
  %arrayidx4 = getelementptr inbounds nuw [20 x i32], ptr %rows, i64 %indvars.iv
  %1 = shl nsw i64 %indvars.iv, 2
  %2 = add nuw nsw i64 %1, 4
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(1) %arrayidx4, ptr noundef nonnull align 16 dereferenceable(1) @limits, i64 %2, i1 false)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !79
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @either_starts_in_the_other(ptr noundef readonly captures(address) %a, ptr noundef writeonly captures(address) %b, i32 noundef %n) local_unnamed_addr #15 {
entry:
  %cmp = icmp ult ptr %a, %b
  %idx.ext = sext i32 %n to i64
  %cmp519.old = icmp sgt i32 %n, 0
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %add.ptr = getelementptr inbounds i32, ptr %a, i64 %idx.ext
  %cmp1 = icmp ult ptr %b, %add.ptr
  %or.cond21 = and i1 %cmp1, %cmp519.old
  br i1 %or.cond21, label %for.body.preheader, label %if.end

cond.false:                                       ; preds = %entry
  %add.ptr3 = getelementptr inbounds i32, ptr %b, i64 %idx.ext
  %cmp4 = icmp ult ptr %a, %add.ptr3
  %or.cond = and i1 %cmp4, %cmp519.old
  br i1 %or.cond, label %for.body.preheader, label %if.end

for.body.preheader:                               ; preds = %cond.false, %cond.true
  %smax = tail call i32 @llvm.smax.i32(i32 %n, i32 1)
  %wide.trip.count = zext nneg i32 %smax to i64
  br label %for.body

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = mul nsw i32 %0, 3
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %arrayidx7 = getelementptr inbounds nuw i32, ptr %b, i64 %indvars.iv.next
  store i32 %mul, ptr %arrayidx7, align 4, !tbaa !4
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %if.end, label %for.body, !llvm.loop !80

if.end:                                           ; preds = %for.body, %cond.false, %cond.true
  ret void
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @tested_apart(ptr noundef readonly captures(address) %a, ptr noundef writeonly captures(address) %b, i32 noundef %n) local_unnamed_addr #15 {
entry:
  %idx.ext = sext i32 %n to i64
  %add.ptr = getelementptr inbounds i32, ptr %a, i64 %idx.ext
  %add.ptr1 = getelementptr inbounds nuw i8, ptr %add.ptr, i64 4
  %cmp.not = icmp ule ptr %add.ptr1, %b
  %add.ptr3 = getelementptr inbounds i32, ptr %b, i64 %idx.ext
  %add.ptr4 = getelementptr inbounds nuw i8, ptr %add.ptr3, i64 4
  %cmp5.not = icmp ule ptr %add.ptr4, %a
  %or.cond.not21 = select i1 %cmp.not, i1 true, i1 %cmp5.not
  %cmp618 = icmp sgt i32 %n, 0
  %or.cond20 = and i1 %or.cond.not21, %cmp618
  br i1 %or.cond20, label %for.body.preheader, label %if.end

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = mul nsw i32 %0, 3
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %arrayidx8 = getelementptr inbounds nuw i32, ptr %b, i64 %indvars.iv.next
  store i32 %mul, ptr %arrayidx8, align 4, !tbaa !4
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %if.end, label %for.body, !llvm.loop !81

if.end:                                           ; preds = %for.body, %entry
  ret void
}

; Function Attrs: nofree norecurse nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @slot_from_a_search(i32 noundef %k, i32 noundef %n) local_unnamed_addr #20 {
entry:
  %cmp16 = icmp sgt i32 %n, 0
  br i1 %cmp16, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %0 = sext i32 %k to i64
  %1 = shl nsw i64 %0, 2
  %scevgep = getelementptr i8, ptr @in, i64 %1
  %wcslen = tail call i64 @wcslen(ptr %scevgep)
  %idxprom1 = sext i32 %k to i64
  %arrayidx2 = getelementptr inbounds ptr, ptr @slots, i64 %idxprom1
  %2 = load ptr, ptr %arrayidx2, align 8, !tbaa !34
  %3 = getelementptr ptr, ptr @slots, i64 %wcslen
  %arrayidx6 = getelementptr ptr, ptr %3, i64 %0
  %4 = load ptr, ptr %arrayidx6, align 8, !tbaa !34
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
  %arrayidx4 = getelementptr inbounds nuw i32, ptr %2, i64 %indvars.iv
  %5 = load i32, ptr %arrayidx4, align 4, !tbaa !4
  %mul = mul nsw i32 %5, 3
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %arrayidx8 = getelementptr inbounds nuw i32, ptr %4, i64 %indvars.iv.next
  store i32 %mul, ptr %arrayidx8, align 4, !tbaa !4
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !82
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @preset_width(ptr noundef captures(none) %a, i32 noundef %n) local_unnamed_addr #15 {
entry:
  %cmp19 = icmp sgt i32 %n, 0
  br i1 %cmp19, label %for.cond1.preheader.preheader, label %for.cond.cleanup

for.cond1.preheader.preheader:                    ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.preheader, %for.cond.cleanup3
  %indvars.iv23 = phi i64 [ 0, %for.cond1.preheader.preheader ], [ %indvars.iv.next24, %for.cond.cleanup3 ]
  %0 = shl nuw nsw i64 %indvars.iv23, 1
  %arrayidx = getelementptr inbounds nuw i32, ptr %a, i64 %0
  %invariant.gep = getelementptr inbounds i32, ptr %a, i64 %0
  br label %for.body4

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void

for.cond.cleanup3:                                ; preds = %for.body4
  %indvars.iv.next24 = add nuw nsw i64 %indvars.iv23, 1
  %exitcond27.not = icmp eq i64 %indvars.iv.next24, %wide.trip.count
  br i1 %exitcond27.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !83

for.body4:                                        ; preds = %for.cond1.preheader, %for.body4
  %indvars.iv = phi i64 [ 0, %for.cond1.preheader ], [ %indvars.iv.next, %for.body4 ]
  %1 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul5 = mul nsw i32 %1, 3
  %gep = getelementptr inbounds i32, ptr %invariant.gep, i64 %indvars.iv
  store i32 %mul5, ptr %gep, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, 5
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !llvm.loop !84
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @always_past_the_row(ptr noalias noundef writeonly captures(none) %a, ptr noalias noundef readonly captures(none) %more, i32 noundef %w, i32 noundef %n) local_unnamed_addr #15 {
entry:
  %cmp22 = icmp sgt i32 %n, 0
  br i1 %cmp22, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %add = add nsw i32 %w, 1
  %0 = sext i32 %w to i64
  %wide.trip.count30 = zext nneg i32 %n to i64
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup5
  %indvars.iv26 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next27, %for.cond.cleanup5 ]
  %arrayidx = getelementptr inbounds nuw i8, ptr %more, i64 %indvars.iv26
  %1 = load i8, ptr %arrayidx, align 1, !tbaa !22
  %conv = zext i8 %1 to i32
  %add2 = add nsw i32 %add, %conv
  %cmp320 = icmp sgt i32 %add2, 0
  br i1 %cmp320, label %for.body6.lr.ph, label %for.cond.cleanup5

for.body6.lr.ph:                                  ; preds = %for.cond1.preheader
  %2 = mul nsw i64 %indvars.iv26, %0
  %wide.trip.count = zext nneg i32 %add2 to i64
  %invariant.gep = getelementptr i32, ptr %a, i64 %2
  %3 = trunc nuw nsw i64 %indvars.iv26 to i32
  br label %for.body6

for.cond.cleanup:                                 ; preds = %for.cond.cleanup5, %entry
  ret void

for.cond.cleanup5:                                ; preds = %for.body6, %for.cond1.preheader
  %indvars.iv.next27 = add nuw nsw i64 %indvars.iv26, 1
  %exitcond31.not = icmp eq i64 %indvars.iv.next27, %wide.trip.count30
  br i1 %exitcond31.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !85

for.body6:                                        ; preds = %for.body6.lr.ph, %for.body6
  %indvars.iv = phi i64 [ 0, %for.body6.lr.ph ], [ %indvars.iv.next, %for.body6 ]
  %gep = getelementptr i32, ptr %invariant.gep, i64 %indvars.iv
  store i32 %3, ptr %gep, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup5, label %for.body6, !llvm.loop !86
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @larger_by_address(i32 noundef %k, i32 noundef %n) local_unnamed_addr #0 {
entry:
  %cmp18 = icmp sgt i32 %n, 0
  br i1 %cmp18, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %0 = load i32, ptr @total, align 4, !tbaa !4
  %tobool.not = icmp eq i32 %0, 0
  %n.addr.k.addr.val = tail call i32 @llvm.smax.i32(i32 %k, i32 %n)
  %1 = select i1 %tobool.not, i32 %n.addr.k.addr.val, i32 %n
  %2 = zext nneg i32 %1 to i64
  %wide.trip.count = zext nneg i32 %n to i64
  %invariant.gep = getelementptr inbounds i32, ptr @out, i64 %2
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr @out, i64 %indvars.iv
  %3 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = mul nsw i32 %3, 3
  %gep = getelementptr inbounds i32, ptr %invariant.gep, i64 %indvars.iv
  store i32 %mul, ptr %gep, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !87
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @more_bits_than_there_are(i32 noundef %n) local_unnamed_addr #0 {
entry:
  %cmp21 = icmp sgt i32 %n, 0
  br i1 %cmp21, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr @in, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %tobool.not16 = icmp eq i32 %0, 0
  %1 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %0, i1 true)
  %2 = sub nuw nsw i32 32, %1
  %bits.0.lcssa = select i1 %tobool.not16, i32 0, i32 %2
  %arrayidx5 = getelementptr inbounds nuw i32, ptr @out, i64 %indvars.iv
  store i32 %bits.0.lcssa, ptr %arrayidx5, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !88
}

; Function Attrs: nounwind uwtable
define dso_local void @halves_of_either_block(i32 noundef %n) local_unnamed_addr #4 {
entry:
  %own = alloca [12 x i32], align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %own) #28
  %0 = load i32, ptr @total, align 4, !tbaa !4
  %tobool.not = icmp eq i32 %0, 0
  br i1 %tobool.not, label %cond.end, label %cond.true

cond.true:                                        ; preds = %entry
  %call = tail call dereferenceable_or_null(48) ptr @malloc(i64 noundef 48) #29
  br label %cond.end

cond.end:                                         ; preds = %entry, %cond.true
  %cond = phi ptr [ %call, %cond.true ], [ %own, %entry ]
  call void @use(ptr noundef %cond) #28
  %cmp9 = icmp sgt i32 %n, 0
  br i1 %cmp9, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %cond.end
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %cond.end
  call void @use(ptr noundef %cond) #28
  call void @llvm.lifetime.end.p0(ptr nonnull %own) #28
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %cond, i64 %indvars.iv
  %1 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %mul = mul nsw i32 %1, 3
  %arrayidx2 = getelementptr inbounds nuw i8, ptr %arrayidx, i64 24
  store i32 %mul, ptr %arrayidx2, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !89
}

; Function Attrs: nofree norecurse nosync nounwind memory(write, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @shifted_table(ptr noundef captures(none) initializes((0, 8)) %table, ptr noundef %a, i32 noundef %n) local_unnamed_addr #21 {
entry:
  store ptr %a, ptr %table, align 8, !tbaa !34
  %add.ptr = getelementptr inbounds nuw i8, ptr %table, i64 8
  tail call void @llvm.memmove.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(40) %add.ptr, ptr noundef nonnull align 8 dereferenceable(40) %table, i64 40, i1 false)
  %cmp12 = icmp sgt i32 %n, 0
  br i1 %cmp12, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %0 = load ptr, ptr %add.ptr, align 8, !tbaa !34
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.body ]
  %arrayidx1 = getelementptr inbounds nuw i32, ptr %a, i64 %indvars.iv
  %1 = load i32, ptr %arrayidx1, align 4, !tbaa !4
  %mul = mul nsw i32 %1, 3
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %arrayidx4 = getelementptr inbounds nuw i32, ptr %0, i64 %indvars.iv.next
  store i32 %mul, ptr %arrayidx4, align 4, !tbaa !4
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !90
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memmove.p0.p0.i64(ptr writeonly captures(none), ptr readonly captures(none), i64, i1 immarg) #14

; Function Attrs: nofree norecurse nosync nounwind memory(read, argmem: write, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @at_least_past_the_row(ptr noalias noundef writeonly captures(none) %a, i32 noundef %w, i32 noundef %n) local_unnamed_addr #22 {
entry:
  %cmp17 = icmp sgt i32 %n, 0
  br i1 %cmp17, label %for.cond1.preheader.preheader, label %for.cond.cleanup

for.cond1.preheader.preheader:                    ; preds = %entry
  %0 = sext i32 %w to i64
  %1 = sext i32 %w to i64
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.preheader, %for.cond.cleanup3
  %indvars.iv21 = phi i64 [ 0, %for.cond1.preheader.preheader ], [ %indvars.iv.next22, %for.cond.cleanup3 ]
  %2 = mul nsw i64 %indvars.iv21, %1
  %invariant.gep = getelementptr i32, ptr %a, i64 %2
  %3 = trunc nuw nsw i64 %indvars.iv21 to i32
  br label %for.cond1

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void

for.cond1:                                        ; preds = %for.cond1.preheader, %for.body4
  %indvars.iv = phi i64 [ 0, %for.cond1.preheader ], [ %indvars.iv.next, %for.body4 ]
  %cmp2.not = icmp sgt i64 %indvars.iv, %0
  br i1 %cmp2.not, label %lor.rhs, label %for.body4

lor.rhs:                                          ; preds = %for.cond1
  %arrayidx = getelementptr inbounds nuw i32, ptr @in, i64 %indvars.iv
  %4 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %tobool.not = icmp eq i32 %4, 0
  br i1 %tobool.not, label %for.cond.cleanup3, label %for.body4

for.cond.cleanup3:                                ; preds = %lor.rhs
  %indvars.iv.next22 = add nuw nsw i64 %indvars.iv21, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next22, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.cond1.preheader, !llvm.loop !91

for.body4:                                        ; preds = %for.cond1, %lor.rhs
  %gep = getelementptr i32, ptr %invariant.gep, i64 %indvars.iv
  store i32 %3, ptr %gep, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  br label %for.cond1, !llvm.loop !92
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: write) uwtable
define dso_local void @wider_by_a_half(ptr noundef writeonly captures(none) %a, i32 noundef %w, i32 noundef %n) local_unnamed_addr #23 {
entry:
  %conv = sitofp i32 %w to double
  %0 = tail call double @llvm.fmuladd.f64(double %conv, double 1.500000e+00, double 1.000000e+00)
  %conv1 = fptosi double %0 to i32
  %cmp19 = icmp sgt i32 %n, 0
  br i1 %cmp19, label %for.cond3.preheader.lr.ph, label %for.cond.cleanup

for.cond3.preheader.lr.ph:                        ; preds = %entry
  %cmp417 = icmp sgt i32 %conv1, 0
  %1 = sext i32 %w to i64
  %wide.trip.count27 = zext nneg i32 %n to i64
  %wide.trip.count = zext nneg i32 %conv1 to i64
  br label %for.cond3.preheader

for.cond3.preheader:                              ; preds = %for.cond3.preheader.lr.ph, %for.cond.cleanup6
  %indvars.iv23 = phi i64 [ 0, %for.cond3.preheader.lr.ph ], [ %indvars.iv.next24, %for.cond.cleanup6 ]
  br i1 %cmp417, label %for.body7.lr.ph, label %for.cond.cleanup6

for.body7.lr.ph:                                  ; preds = %for.cond3.preheader
  %2 = mul nsw i64 %indvars.iv23, %1
  %invariant.gep = getelementptr i32, ptr %a, i64 %2
  %3 = trunc nuw nsw i64 %indvars.iv23 to i32
  br label %for.body7

for.cond.cleanup:                                 ; preds = %for.cond.cleanup6, %entry
  ret void

for.cond.cleanup6:                                ; preds = %for.body7, %for.cond3.preheader
  %indvars.iv.next24 = add nuw nsw i64 %indvars.iv23, 1
  %exitcond28.not = icmp eq i64 %indvars.iv.next24, %wide.trip.count27
  br i1 %exitcond28.not, label %for.cond.cleanup, label %for.cond3.preheader, !llvm.loop !93

for.body7:                                        ; preds = %for.body7.lr.ph, %for.body7
  %indvars.iv = phi i64 [ 0, %for.body7.lr.ph ], [ %indvars.iv.next, %for.body7 ]
  %gep = getelementptr i32, ptr %invariant.gep, i64 %indvars.iv
  store i32 %3, ptr %gep, align 4, !tbaa !4
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup6, label %for.body7, !llvm.loop !94
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #24

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #25

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: read)
declare i64 @wcslen(ptr captures(none)) local_unnamed_addr #26

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.ctlz.i32(i32, i1 immarg) #27

attributes #0 = { nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nofree norecurse nounwind memory(readwrite, argmem: read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: read) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nofree nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #9 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #10 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #11 = { noreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #12 = { nofree norecurse nosync nounwind memory(write, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #13 = { nofree norecurse nosync nounwind memory(readwrite, argmem: read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #14 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #15 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #16 = { nofree nounwind memory(readwrite, argmem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #17 = { nounwind memory(readwrite, argmem: none, inaccessiblemem: write, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #18 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #19 = { nofree norecurse nosync nounwind memory(write, argmem: read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #20 = { nofree norecurse nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #21 = { nofree norecurse nosync nounwind memory(write, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #22 = { nofree norecurse nosync nounwind memory(read, argmem: write, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #23 = { nofree norecurse nosync nounwind memory(argmem: write) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #24 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #25 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #26 = { nocallback nofree nounwind willreturn memory(argmem: read) }
attributes #27 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #28 = { nounwind }
attributes #29 = { allocsize(0) }
attributes #30 = { noreturn nounwind }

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
!14 = !{!15, !15, i64 0}
!15 = !{!"double", !6, i64 0}
!16 = distinct !{!16, !11, !12}
!17 = distinct !{!17, !11, !12}
!18 = distinct !{!18, !11, !12}
!19 = distinct !{!19, !11, !12}
!20 = distinct !{!20, !11, !12}
!21 = distinct !{!21, !11, !12}
!22 = !{!6, !6, i64 0}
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
!34 = !{!35, !35, i64 0}
!35 = !{!"p1 int", !36, i64 0}
!36 = !{!"any pointer", !6, i64 0}
!37 = !{!38, !35, i64 0}
!38 = !{!"view", !35, i64 0}
!39 = distinct !{!39, !11, !12}
!40 = distinct !{!40, !11, !12}
!41 = distinct !{!41, !11, !12}
!42 = distinct !{!42, !11, !12}
!43 = distinct !{!43, !11, !12}
!44 = distinct !{!44, !11, !12}
!45 = !{!46, !47, i64 0}
!46 = !{!"cursor", !47, i64 0, !35, i64 8}
!47 = !{!"long", !6, i64 0}
!48 = distinct !{!48, !11, !12}
!49 = !{!50, !50, i64 0}
!50 = !{!"p1 omnipotent char", !36, i64 0}
!51 = distinct !{!51, !11, !12}
!52 = !{!46, !35, i64 8}
!53 = distinct !{!53, !11, !12}
!54 = distinct !{!54, !11, !12}
!55 = distinct !{!55, !11, !12}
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
!68 = distinct !{!68, !11, !12}
!69 = distinct !{!69, !11, !12}
!70 = distinct !{!70, !11, !12}
!71 = distinct !{!71, !11, !12}
!72 = distinct !{!72, !11, !12}
!73 = distinct !{!73, !11, !12}
!74 = distinct !{!74, !11, !12}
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
!94 = distinct !{!94, !11, !12}
