; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: read)
define double @dot_(ptr noalias readonly captures(none) %0, ptr noalias readonly captures(none) %1, ptr noalias readonly captures(none) %2) local_unnamed_addr #0 {
  %4 = load i32, ptr %0, align 4, !tbaa !4
  %5 = icmp sgt i32 %4, 0
  br i1 %5, label %.lr.ph.preheader, label %._crit_edge

.lr.ph.preheader:                                 ; preds = %3
  %6 = zext nneg i32 %4 to i64
  br label %.lr.ph

.lr.ph:                                           ; preds = %.lr.ph.preheader, %.lr.ph
  %indvars.iv = phi i64 [ 1, %.lr.ph.preheader ], [ %indvars.iv.next, %.lr.ph ]
  %.04 = phi double [ 0.000000e+00, %.lr.ph.preheader ], [ %13, %.lr.ph ]
  %7 = add nsw i64 %indvars.iv, -1
  %8 = getelementptr double, ptr %1, i64 %7
  %9 = load double, ptr %8, align 8, !tbaa !10
  %10 = getelementptr double, ptr %2, i64 %7
  %11 = load double, ptr %10, align 8, !tbaa !12
  %12 = fmul contract double %9, %11
  %13 = fadd contract double %.04, %12
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv, %6
  br i1 %exitcond.not, label %._crit_edge, label %.lr.ph

._crit_edge:                                      ; preds = %.lr.ph, %3
  %.0.lcssa = phi double [ 0.000000e+00, %3 ], [ %13, %.lr.ph ]
  ret double %.0.lcssa
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define void @jac_(ptr noalias readonly captures(none) %0, ptr noalias readonly captures(none) %1, ptr noalias readonly captures(none) %2, ptr noalias writeonly captures(none) %3) local_unnamed_addr #1 {
  %5 = load i32, ptr %0, align 4, !tbaa !14
  %6 = add i32 %5, 1
  %7 = tail call i32 @llvm.smax.i32(i32 %6, i32 -1)
  %8 = sext i32 %7 to i64
  %9 = add nsw i64 %8, 1
  %10 = load i32, ptr %1, align 4, !tbaa !20
  %11 = icmp sgt i32 %10, 0
  br i1 %11, label %.lr.ph6, label %._crit_edge7

.lr.ph6:                                          ; preds = %4
  %12 = sext i32 %5 to i64
  %13 = icmp sgt i32 %5, 0
  %narrow = add nuw i32 %10, 1
  %14 = zext i32 %narrow to i64
  br label %15

15:                                               ; preds = %.lr.ph6, %._crit_edge
  %indvars.iv9 = phi i64 [ 1, %.lr.ph6 ], [ %indvars.iv.next10, %._crit_edge ]
  br i1 %13, label %.lr.ph, label %._crit_edge

.lr.ph:                                           ; preds = %15
  %16 = mul nsw i64 %9, %indvars.iv9
  %17 = getelementptr double, ptr %2, i64 %16
  %18 = add nsw i64 %indvars.iv9, -1
  %19 = mul nuw nsw i64 %9, %18
  %20 = getelementptr double, ptr %2, i64 %19
  %21 = add nuw nsw i64 %indvars.iv9, 1
  %22 = mul nsw i64 %9, %21
  %23 = getelementptr double, ptr %2, i64 %22
  %24 = getelementptr double, ptr %3, i64 %16
  br label %25

25:                                               ; preds = %.lr.ph, %25
  %indvars.iv = phi i64 [ 1, %.lr.ph ], [ %indvars.iv.next, %25 ]
  %26 = getelementptr double, ptr %17, i64 %indvars.iv
  %27 = getelementptr i8, ptr %26, i64 -8
  %28 = load double, ptr %27, align 8, !tbaa !22
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %29 = getelementptr double, ptr %17, i64 %indvars.iv.next
  %30 = load double, ptr %29, align 8, !tbaa !22
  %31 = fadd contract double %28, %30
  %32 = getelementptr double, ptr %20, i64 %indvars.iv
  %33 = load double, ptr %32, align 8, !tbaa !22
  %34 = fadd contract double %31, %33
  %35 = getelementptr double, ptr %23, i64 %indvars.iv
  %36 = load double, ptr %35, align 8, !tbaa !22
  %37 = fadd contract double %34, %36
  %38 = getelementptr double, ptr %24, i64 %indvars.iv
  store double %37, ptr %38, align 8, !tbaa !24
  %exitcond.not = icmp eq i64 %indvars.iv, %12
  br i1 %exitcond.not, label %._crit_edge, label %25

._crit_edge:                                      ; preds = %25, %15
  %indvars.iv.next10 = add nuw nsw i64 %indvars.iv9, 1
  %exitcond12.not = icmp eq i64 %indvars.iv.next10, %14
  br i1 %exitcond12.not, label %._crit_edge7, label %15

._crit_edge7:                                     ; preds = %._crit_edge, %4
  ret void
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @shape1_(ptr noalias readonly captures(none) %0) local_unnamed_addr #2 {
  %2 = getelementptr i8, ptr %0, i64 32
  %3 = load i64, ptr %2, align 8, !tbaa !26
  %sext = shl i64 %3, 32
  %4 = ashr exact i64 %sext, 32
  %5 = icmp sgt i64 %4, 1
  br i1 %5, label %.lr.ph, label %._crit_edge

.lr.ph:                                           ; preds = %1
  %6 = getelementptr i8, ptr %0, i64 40
  %7 = load i64, ptr %6, align 8, !tbaa !26
  %8 = load ptr, ptr %0, align 8, !tbaa !26
  br label %9

9:                                                ; preds = %.lr.ph, %9
  %indvars.iv = phi i64 [ 2, %.lr.ph ], [ %indvars.iv.next, %9 ]
  %10 = add nsw i64 %indvars.iv, -1
  %11 = mul nsw i64 %7, %10
  %12 = getelementptr i8, ptr %8, i64 %11
  %13 = load double, ptr %12, align 8, !tbaa !30
  %14 = add nsw i64 %indvars.iv, -2
  %15 = mul nsw i64 %7, %14
  %16 = getelementptr i8, ptr %8, i64 %15
  %17 = load double, ptr %16, align 8, !tbaa !30
  %18 = fadd contract double %13, %17
  store double %18, ptr %12, align 8, !tbaa !30
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv, %4
  br i1 %exitcond.not, label %._crit_edge, label %9

._crit_edge:                                      ; preds = %9, %1
  ret void
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @shape2_(ptr noalias readonly captures(none) %0) local_unnamed_addr #2 {
  %2 = getelementptr i8, ptr %0, i64 40
  %3 = getelementptr i8, ptr %0, i64 56
  %4 = load i64, ptr %3, align 8, !tbaa !34
  %5 = getelementptr i8, ptr %0, i64 64
  %sext = shl i64 %4, 32
  %6 = ashr exact i64 %sext, 32
  %7 = icmp sgt i64 %6, 1
  br i1 %7, label %.lr.ph7, label %._crit_edge8

.lr.ph7:                                          ; preds = %1
  %8 = getelementptr i8, ptr %0, i64 32
  %9 = load i64, ptr %8, align 8, !tbaa !34
  %sext5 = shl i64 %9, 32
  %10 = ashr exact i64 %sext5, 32
  %11 = icmp sgt i64 %10, 0
  br label %12

12:                                               ; preds = %.lr.ph7, %._crit_edge
  %indvars.iv10 = phi i64 [ 2, %.lr.ph7 ], [ %indvars.iv.next11, %._crit_edge ]
  br i1 %11, label %.lr.ph, label %._crit_edge

.lr.ph:                                           ; preds = %12
  %13 = load i64, ptr %2, align 8, !tbaa !34
  %14 = add nsw i64 %indvars.iv10, -2
  %15 = load i64, ptr %5, align 8, !tbaa !34
  %16 = mul nsw i64 %15, %14
  %17 = load ptr, ptr %0, align 8, !tbaa !34
  %18 = getelementptr i8, ptr %17, i64 %16
  %19 = add nsw i64 %indvars.iv10, -1
  %20 = mul nsw i64 %15, %19
  %21 = getelementptr i8, ptr %17, i64 %20
  br label %22

22:                                               ; preds = %.lr.ph, %22
  %indvars.iv = phi i64 [ 1, %.lr.ph ], [ %indvars.iv.next, %22 ]
  %23 = add nsw i64 %indvars.iv, -1
  %24 = mul nsw i64 %13, %23
  %25 = getelementptr i8, ptr %18, i64 %24
  %26 = load float, ptr %25, align 4, !tbaa !38
  %27 = fmul contract float %26, 2.000000e+00
  %28 = getelementptr i8, ptr %21, i64 %24
  store float %27, ptr %28, align 4, !tbaa !38
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv, %10
  br i1 %exitcond.not, label %._crit_edge, label %22

._crit_edge:                                      ; preds = %22, %12
  %indvars.iv.next11 = add nuw nsw i64 %indvars.iv10, 1
  %exitcond13.not = icmp eq i64 %indvars.iv10, %6
  br i1 %exitcond13.not, label %._crit_edge8, label %12

._crit_edge8:                                     ; preds = %._crit_edge, %1
  ret void
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define void @biggest_(ptr noalias readonly captures(none) %0, ptr noalias readonly captures(none) %1, ptr noalias captures(none) initializes((0, 8)) %2) local_unnamed_addr #1 {
  store double 0.000000e+00, ptr %2, align 8, !tbaa !42
  %4 = load i32, ptr %0, align 4, !tbaa !48
  %5 = icmp sgt i32 %4, 0
  br i1 %5, label %.lr.ph, label %15

.lr.ph:                                           ; preds = %3
  %.promoted = load double, ptr %2, align 8, !tbaa !42
  %narrow = add nuw i32 %4, 1
  %6 = zext i32 %narrow to i64
  br label %7

7:                                                ; preds = %.lr.ph, %7
  %indvars.iv = phi i64 [ 1, %.lr.ph ], [ %indvars.iv.next, %7 ]
  %8 = phi double [ %.promoted, %.lr.ph ], [ %14, %7 ]
  %9 = getelementptr double, ptr %1, i64 %indvars.iv
  %10 = getelementptr i8, ptr %9, i64 -8
  %11 = load double, ptr %10, align 8, !tbaa !50
  %12 = tail call contract double @llvm.fabs.f64(double %11)
  %13 = fcmp contract ogt double %8, %12
  %14 = select i1 %13, double %8, double %12
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %6
  br i1 %exitcond.not, label %._crit_edge, label %7

._crit_edge:                                      ; preds = %7
  store double %14, ptr %2, align 8, !tbaa !42
  br label %15

15:                                               ; preds = %._crit_edge, %3
  ret void
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define void @lda_(ptr noalias readonly captures(none) %0, ptr noalias readonly captures(none) %1, ptr noalias captures(none) %2, ptr noalias readonly captures(none) %3) local_unnamed_addr #1 {
  %5 = load i32, ptr %3, align 4, !tbaa !52
  %6 = tail call i32 @llvm.smax.i32(i32 %5, i32 0)
  %7 = zext nneg i32 %6 to i64
  %8 = load i32, ptr %1, align 4, !tbaa !58
  %9 = icmp sgt i32 %8, 0
  br i1 %9, label %.lr.ph6, label %._crit_edge7

.lr.ph6:                                          ; preds = %4
  %10 = load i32, ptr %0, align 4, !tbaa !60
  %11 = sext i32 %10 to i64
  %12 = icmp sgt i32 %10, 0
  %narrow = add nuw i32 %8, 1
  %13 = zext i32 %narrow to i64
  br label %14

14:                                               ; preds = %.lr.ph6, %._crit_edge
  %indvars.iv9 = phi i64 [ 1, %.lr.ph6 ], [ %indvars.iv.next10, %._crit_edge ]
  br i1 %12, label %.lr.ph, label %._crit_edge

.lr.ph:                                           ; preds = %14
  %15 = add nsw i64 %indvars.iv9, -1
  %16 = mul nuw nsw i64 %15, %7
  %17 = getelementptr double, ptr %2, i64 %16
  br label %18

18:                                               ; preds = %.lr.ph, %18
  %indvars.iv = phi i64 [ 1, %.lr.ph ], [ %indvars.iv.next, %18 ]
  %19 = getelementptr double, ptr %17, i64 %indvars.iv
  %20 = getelementptr i8, ptr %19, i64 -8
  %21 = load double, ptr %20, align 8, !tbaa !62
  %22 = tail call contract double @llvm.sqrt.f64(double %21)
  store double %22, ptr %20, align 8, !tbaa !62
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv, %11
  br i1 %exitcond.not, label %._crit_edge, label %18

._crit_edge:                                      ; preds = %18, %14
  %indvars.iv.next10 = add nuw nsw i64 %indvars.iv9, 1
  %exitcond12.not = icmp eq i64 %indvars.iv.next10, %13
  br i1 %exitcond12.not, label %._crit_edge7, label %14

._crit_edge7:                                     ; preds = %._crit_edge, %4
  ret void
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define void @cube_(ptr noalias readonly captures(none) %0, ptr noalias captures(none) %1) local_unnamed_addr #1 {
  %3 = load i32, ptr %0, align 4, !tbaa !64
  %4 = sext i32 %3 to i64
  %5 = tail call i64 @llvm.smax.i64(i64 %4, i64 0)
  %6 = icmp sgt i32 %3, 0
  br i1 %6, label %.preheader8.lr.ph, label %._crit_edge10

.preheader8.lr.ph:                                ; preds = %2
  %7 = mul nuw nsw i64 %5, %5
  br label %.preheader8

.preheader8:                                      ; preds = %.preheader8.lr.ph, %._crit_edge9
  %indvars.iv16 = phi i64 [ 1, %.preheader8.lr.ph ], [ %indvars.iv.next17, %._crit_edge9 ]
  %8 = add nsw i64 %indvars.iv16, -1
  %9 = mul nsw i64 %7, %8
  %10 = getelementptr double, ptr %1, i64 %9
  %11 = trunc nuw nsw i64 %indvars.iv16 to i32
  %12 = uitofp nneg i32 %11 to double
  br label %.preheader

.preheader:                                       ; preds = %.preheader8, %._crit_edge
  %indvars.iv12 = phi i64 [ 1, %.preheader8 ], [ %indvars.iv.next13, %._crit_edge ]
  %13 = add nsw i64 %indvars.iv12, -1
  %14 = mul nuw nsw i64 %13, %5
  %15 = getelementptr double, ptr %10, i64 %14
  br label %16

16:                                               ; preds = %.preheader, %16
  %indvars.iv = phi i64 [ 1, %.preheader ], [ %indvars.iv.next, %16 ]
  %17 = getelementptr double, ptr %15, i64 %indvars.iv
  %18 = getelementptr i8, ptr %17, i64 -8
  %19 = load double, ptr %18, align 8, !tbaa !70
  %20 = fadd contract double %19, %12
  store double %20, ptr %18, align 8, !tbaa !70
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv, %4
  br i1 %exitcond.not, label %._crit_edge, label %16

._crit_edge:                                      ; preds = %16
  %indvars.iv.next13 = add nuw nsw i64 %indvars.iv12, 1
  %exitcond15.not = icmp eq i64 %indvars.iv12, %4
  br i1 %exitcond15.not, label %._crit_edge9, label %.preheader

._crit_edge9:                                     ; preds = %._crit_edge
  %indvars.iv.next17 = add nuw nsw i64 %indvars.iv16, 1
  %exitcond19.not = icmp eq i64 %indvars.iv16, %4
  br i1 %exitcond19.not, label %._crit_edge10, label %.preheader8

._crit_edge10:                                    ; preds = %._crit_edge9, %2
  ret void
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define void @back_(ptr noalias readonly captures(none) %0, ptr noalias captures(none) %1) local_unnamed_addr #1 {
  %3 = load i32, ptr %0, align 4, !tbaa !72
  %4 = icmp sgt i32 %3, 0
  br i1 %4, label %.lr.ph.preheader, label %._crit_edge

.lr.ph.preheader:                                 ; preds = %2
  %5 = xor i32 %3, -1
  %6 = sdiv i32 %5, -2
  %7 = zext nneg i32 %6 to i64
  %8 = zext nneg i32 %3 to i64
  br label %.lr.ph

.lr.ph:                                           ; preds = %.lr.ph.preheader, %.lr.ph
  %indvars.iv = phi i64 [ %8, %.lr.ph.preheader ], [ %indvars.iv.next, %.lr.ph ]
  %9 = phi i64 [ %7, %.lr.ph.preheader ], [ %14, %.lr.ph ]
  %10 = getelementptr double, ptr %1, i64 %indvars.iv
  %11 = getelementptr i8, ptr %10, i64 -8
  %12 = load double, ptr %11, align 8, !tbaa !78
  %13 = fmul contract double %12, 2.000000e+00
  store double %13, ptr %11, align 8, !tbaa !78
  %indvars.iv.next = add nsw i64 %indvars.iv, -2
  %14 = add nsw i64 %9, -1
  %15 = icmp sgt i64 %9, 1
  br i1 %15, label %.lr.ph, label %._crit_edge

._crit_edge:                                      ; preds = %.lr.ph, %2
  ret void
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define void @whole_(ptr noalias readonly captures(none) %0, ptr noalias captures(none) %1, ptr noalias readonly captures(none) %2) local_unnamed_addr #1 {
  %4 = load i32, ptr %0, align 4, !tbaa !80
  %.not1 = icmp slt i32 %4, 1
  br i1 %.not1, label %._crit_edge, label %.lr.ph.preheader

.lr.ph.preheader:                                 ; preds = %3
  %5 = zext nneg i32 %4 to i64
  br label %.lr.ph

.lr.ph:                                           ; preds = %.lr.ph.preheader, %.lr.ph
  %6 = phi i64 [ %16, %.lr.ph ], [ %5, %.lr.ph.preheader ]
  %7 = phi i64 [ %15, %.lr.ph ], [ 1, %.lr.ph.preheader ]
  %8 = add nsw i64 %7, -1
  %9 = getelementptr double, ptr %1, i64 %8
  %10 = getelementptr double, ptr %2, i64 %8
  %11 = load double, ptr %10, align 8, !tbaa !86
  %12 = fmul contract double %11, 2.000000e+00
  %13 = load double, ptr %9, align 8, !tbaa !88
  %14 = fadd contract double %13, %12
  store double %14, ptr %9, align 8, !tbaa !88
  %15 = add nuw nsw i64 %7, 1
  %16 = add nsw i64 %6, -1
  %.not = icmp eq i64 %16, 0
  br i1 %.not, label %._crit_edge, label %.lr.ph

._crit_edge:                                      ; preds = %.lr.ph, %3
  ret void
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define void @fixed_(ptr noalias readonly captures(none) %0, ptr noalias captures(none) %1) local_unnamed_addr #1 {
  %3 = load i32, ptr %0, align 4, !tbaa !90
  %4 = icmp sgt i32 %3, 0
  br i1 %4, label %.preheader.lr.ph, label %._crit_edge5

.preheader.lr.ph:                                 ; preds = %2
  %5 = zext nneg i32 %3 to i64
  br label %.preheader

.preheader:                                       ; preds = %.preheader.lr.ph, %._crit_edge
  %indvars.iv7 = phi i64 [ 1, %.preheader.lr.ph ], [ %indvars.iv.next8, %._crit_edge ]
  %.idx = mul nuw nsw i64 %indvars.iv7, 800
  %6 = getelementptr i8, ptr %1, i64 %.idx
  br label %7

7:                                                ; preds = %.preheader, %7
  %indvars.iv = phi i64 [ 1, %.preheader ], [ %indvars.iv.next, %7 ]
  %8 = getelementptr double, ptr %6, i64 %indvars.iv
  %9 = getelementptr i8, ptr %8, i64 -808
  %10 = load double, ptr %9, align 8, !tbaa !96
  %11 = fmul contract double %10, 2.000000e+00
  store double %11, ptr %9, align 8, !tbaa !96
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv, %5
  br i1 %exitcond.not, label %._crit_edge, label %7

._crit_edge:                                      ; preds = %7
  %indvars.iv.next8 = add nuw nsw i64 %indvars.iv7, 1
  %exitcond10.not = icmp eq i64 %indvars.iv7, %5
  br i1 %exitcond10.not, label %._crit_edge5, label %.preheader

._crit_edge5:                                     ; preds = %._crit_edge, %2
  ret void
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define void @tri_(ptr noalias readonly captures(none) %0, ptr noalias readonly captures(none) %1, ptr noalias captures(none) %2) local_unnamed_addr #1 {
  %4 = load i32, ptr %0, align 4, !tbaa !98
  %5 = sext i32 %4 to i64
  %6 = tail call i64 @llvm.smax.i64(i64 %5, i64 0)
  %7 = icmp sgt i32 %4, 0
  br i1 %7, label %.lr.ph7, label %._crit_edge8

.lr.ph7:                                          ; preds = %3, %._crit_edge
  %indvars.iv10 = phi i64 [ %indvars.iv.next11, %._crit_edge ], [ 1, %3 ]
  %8 = icmp samesign ugt i64 %indvars.iv10, 1
  br i1 %8, label %.lr.ph, label %._crit_edge

.lr.ph:                                           ; preds = %.lr.ph7
  %9 = add nsw i64 %indvars.iv10, -1
  %10 = getelementptr double, ptr %2, i64 %9
  %invariant.gep = getelementptr double, ptr %1, i64 %9
  %.promoted = load double, ptr %10, align 8, !tbaa !104
  br label %11

11:                                               ; preds = %.lr.ph, %11
  %indvars.iv = phi i64 [ 1, %.lr.ph ], [ %indvars.iv.next, %11 ]
  %12 = phi double [ %.promoted, %.lr.ph ], [ %19, %11 ]
  %13 = add nsw i64 %indvars.iv, -1
  %14 = mul nuw nsw i64 %13, %6
  %gep = getelementptr double, ptr %invariant.gep, i64 %14
  %15 = load double, ptr %gep, align 8, !tbaa !106
  %16 = getelementptr double, ptr %2, i64 %13
  %17 = load double, ptr %16, align 8, !tbaa !104
  %18 = fmul contract double %15, %17
  %19 = fsub contract double %12, %18
  store double %19, ptr %10, align 8, !tbaa !104
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %indvars.iv10
  br i1 %exitcond.not, label %._crit_edge, label %11

._crit_edge:                                      ; preds = %11, %.lr.ph7
  %indvars.iv.next11 = add nuw nsw i64 %indvars.iv10, 1
  %exitcond13.not = icmp eq i64 %indvars.iv10, %5
  br i1 %exitcond13.not, label %._crit_edge8, label %.lr.ph7

._crit_edge8:                                     ; preds = %._crit_edge, %3
  ret void
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @allocated_(ptr noalias readonly captures(none) %0, ptr noalias readonly captures(none) %1, ptr noalias readonly captures(none) %2, ptr noalias readonly captures(none) %3) local_unnamed_addr #2 {
  %5 = load i32, ptr %1, align 4, !tbaa !108
  %6 = icmp sgt i32 %5, 1
  br i1 %6, label %.lr.ph17, label %._crit_edge18

.lr.ph17:                                         ; preds = %4
  %7 = load i32, ptr %0, align 4, !tbaa !114
  %8 = sext i32 %7 to i64
  %9 = icmp sgt i32 %7, 1
  %.sroa.24.0..sroa_idx = getelementptr inbounds nuw i8, ptr %2, i64 24
  %.sroa.3.0..sroa_idx = getelementptr inbounds nuw i8, ptr %2, i64 32
  %.sroa.5.0..sroa_idx = getelementptr inbounds nuw i8, ptr %2, i64 48
  %.sroa.27.0..sroa_idx = getelementptr inbounds nuw i8, ptr %3, i64 24
  %.sroa.38.0..sroa_idx = getelementptr inbounds nuw i8, ptr %3, i64 32
  %.sroa.510.0..sroa_idx = getelementptr inbounds nuw i8, ptr %3, i64 48
  %narrow = add nuw i32 %5, 1
  %10 = zext i32 %narrow to i64
  br label %11

11:                                               ; preds = %.lr.ph17, %._crit_edge
  %indvars.iv20 = phi i64 [ 2, %.lr.ph17 ], [ %indvars.iv.next21, %._crit_edge ]
  br i1 %9, label %.lr.ph, label %._crit_edge

.lr.ph:                                           ; preds = %11
  %.sroa.0.0.copyload = load ptr, ptr %2, align 1, !tbaa !116
  %.sroa.24.0.copyload = load i64, ptr %.sroa.24.0..sroa_idx, align 1, !tbaa !116
  %.sroa.3.0.copyload = load i64, ptr %.sroa.3.0..sroa_idx, align 1, !tbaa !116
  %.sroa.5.0.copyload = load i64, ptr %.sroa.5.0..sroa_idx, align 1, !tbaa !116
  %12 = sub nsw i64 %indvars.iv20, %.sroa.5.0.copyload
  %13 = mul nsw i64 %12, %.sroa.3.0.copyload
  %14 = getelementptr float, ptr %.sroa.0.0.copyload, i64 %13
  %.sroa.05.0.copyload = load ptr, ptr %3, align 1, !tbaa !116
  %.sroa.27.0.copyload = load i64, ptr %.sroa.27.0..sroa_idx, align 1, !tbaa !116
  %.sroa.38.0.copyload = load i64, ptr %.sroa.38.0..sroa_idx, align 1, !tbaa !116
  %.sroa.510.0.copyload = load i64, ptr %.sroa.510.0..sroa_idx, align 1, !tbaa !116
  %15 = sub nsw i64 %indvars.iv20, %.sroa.510.0.copyload
  %16 = mul nsw i64 %15, %.sroa.38.0.copyload
  %17 = getelementptr float, ptr %.sroa.05.0.copyload, i64 %16
  %18 = xor i64 %.sroa.510.0.copyload, -1
  %19 = add i64 %indvars.iv20, %18
  %20 = mul nsw i64 %19, %.sroa.38.0.copyload
  %21 = getelementptr float, ptr %.sroa.05.0.copyload, i64 %20
  %22 = xor i64 %.sroa.27.0.copyload, -1
  %invariant.gep = getelementptr float, ptr %17, i64 %22
  br label %23

23:                                               ; preds = %.lr.ph, %23
  %indvars.iv = phi i64 [ 2, %.lr.ph ], [ %indvars.iv.next, %23 ]
  %24 = sub nsw i64 %indvars.iv, %.sroa.24.0.copyload
  %25 = getelementptr float, ptr %14, i64 %24
  %26 = load float, ptr %25, align 4, !tbaa !118
  %gep = getelementptr float, ptr %invariant.gep, i64 %indvars.iv
  %27 = load float, ptr %gep, align 4, !tbaa !120
  %28 = fadd contract float %26, %27
  %29 = sub nsw i64 %indvars.iv, %.sroa.27.0.copyload
  %30 = getelementptr float, ptr %21, i64 %29
  %31 = load float, ptr %30, align 4, !tbaa !120
  %32 = fadd contract float %28, %31
  store float %32, ptr %25, align 4, !tbaa !118
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv, %8
  br i1 %exitcond.not, label %._crit_edge, label %23

._crit_edge:                                      ; preds = %23, %11
  %indvars.iv.next21 = add nuw nsw i64 %indvars.iv20, 1
  %exitcond23.not = icmp eq i64 %indvars.iv.next21, %10
  br i1 %exitcond23.not, label %._crit_edge18, label %11

._crit_edge18:                                    ; preds = %._crit_edge, %4
  ret void
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fabs.f64(double) #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sqrt.f64(double) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smax.i64(i64, i64) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #4

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: read) "target-cpu"="x86-64" }
attributes #1 = { nofree norecurse nosync nounwind memory(argmem: readwrite) "target-cpu"="x86-64" }
attributes #2 = { nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "target-cpu"="x86-64" }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!1, !2, !3}

!0 = !{}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !{i32 8, !"PIC Level", i32 2}
!3 = !{i32 7, !"PIE Level", i32 2}
!4 = !{!5, !5, i64 0}
!5 = !{!"dummy arg data/_QFdotEn", !6, i64 0}
!6 = !{!"dummy arg data", !7, i64 0}
!7 = !{!"any data access", !8, i64 0}
!8 = !{!"any access", !9, i64 0}
!9 = !{!"Flang function root _QPdot"}
!10 = !{!11, !11, i64 0}
!11 = !{!"dummy arg data/_QFdotEx", !6, i64 0}
!12 = !{!13, !13, i64 0}
!13 = !{!"dummy arg data/_QFdotEy", !6, i64 0}
!14 = !{!15, !15, i64 0}
!15 = !{!"dummy arg data/_QFjacEn", !16, i64 0}
!16 = !{!"dummy arg data", !17, i64 0}
!17 = !{!"any data access", !18, i64 0}
!18 = !{!"any access", !19, i64 0}
!19 = !{!"Flang function root _QPjac"}
!20 = !{!21, !21, i64 0}
!21 = !{!"dummy arg data/_QFjacEm", !16, i64 0}
!22 = !{!23, !23, i64 0}
!23 = !{!"dummy arg data/_QFjacEa", !16, i64 0}
!24 = !{!25, !25, i64 0}
!25 = !{!"dummy arg data/_QFjacEb", !16, i64 0}
!26 = !{!27, !27, i64 0}
!27 = !{!"descriptor member", !28, i64 0}
!28 = !{!"any access", !29, i64 0}
!29 = !{!"Flang function root _QPshape1"}
!30 = !{!31, !31, i64 0}
!31 = !{!"dummy arg data/_QFshape1Ea", !32, i64 0}
!32 = !{!"dummy arg data", !33, i64 0}
!33 = !{!"any data access", !28, i64 0}
!34 = !{!35, !35, i64 0}
!35 = !{!"descriptor member", !36, i64 0}
!36 = !{!"any access", !37, i64 0}
!37 = !{!"Flang function root _QPshape2"}
!38 = !{!39, !39, i64 0}
!39 = !{!"dummy arg data/_QFshape2Ea", !40, i64 0}
!40 = !{!"dummy arg data", !41, i64 0}
!41 = !{!"any data access", !36, i64 0}
!42 = !{!43, !43, i64 0}
!43 = !{!"dummy arg data/_QFbiggestEr", !44, i64 0}
!44 = !{!"dummy arg data", !45, i64 0}
!45 = !{!"any data access", !46, i64 0}
!46 = !{!"any access", !47, i64 0}
!47 = !{!"Flang function root _QPbiggest"}
!48 = !{!49, !49, i64 0}
!49 = !{!"dummy arg data/_QFbiggestEn", !44, i64 0}
!50 = !{!51, !51, i64 0}
!51 = !{!"dummy arg data/_QFbiggestEx", !44, i64 0}
!52 = !{!53, !53, i64 0}
!53 = !{!"dummy arg data/_QFldaEld", !54, i64 0}
!54 = !{!"dummy arg data", !55, i64 0}
!55 = !{!"any data access", !56, i64 0}
!56 = !{!"any access", !57, i64 0}
!57 = !{!"Flang function root _QPlda"}
!58 = !{!59, !59, i64 0}
!59 = !{!"dummy arg data/_QFldaEm", !54, i64 0}
!60 = !{!61, !61, i64 0}
!61 = !{!"dummy arg data/_QFldaEn", !54, i64 0}
!62 = !{!63, !63, i64 0}
!63 = !{!"dummy arg data/_QFldaEa", !54, i64 0}
!64 = !{!65, !65, i64 0}
!65 = !{!"dummy arg data/_QFcubeEn", !66, i64 0}
!66 = !{!"dummy arg data", !67, i64 0}
!67 = !{!"any data access", !68, i64 0}
!68 = !{!"any access", !69, i64 0}
!69 = !{!"Flang function root _QPcube"}
!70 = !{!71, !71, i64 0}
!71 = !{!"dummy arg data/_QFcubeEa", !66, i64 0}
!72 = !{!73, !73, i64 0}
!73 = !{!"dummy arg data/_QFbackEn", !74, i64 0}
!74 = !{!"dummy arg data", !75, i64 0}
!75 = !{!"any data access", !76, i64 0}
!76 = !{!"any access", !77, i64 0}
!77 = !{!"Flang function root _QPback"}
!78 = !{!79, !79, i64 0}
!79 = !{!"dummy arg data/_QFbackEa", !74, i64 0}
!80 = !{!81, !81, i64 0}
!81 = !{!"dummy arg data/_QFwholeEn", !82, i64 0}
!82 = !{!"dummy arg data", !83, i64 0}
!83 = !{!"any data access", !84, i64 0}
!84 = !{!"any access", !85, i64 0}
!85 = !{!"Flang function root _QPwhole"}
!86 = !{!87, !87, i64 0}
!87 = !{!"dummy arg data/_QFwholeEb", !82, i64 0}
!88 = !{!89, !89, i64 0}
!89 = !{!"dummy arg data/_QFwholeEa", !82, i64 0}
!90 = !{!91, !91, i64 0}
!91 = !{!"dummy arg data/_QFfixedEn", !92, i64 0}
!92 = !{!"dummy arg data", !93, i64 0}
!93 = !{!"any data access", !94, i64 0}
!94 = !{!"any access", !95, i64 0}
!95 = !{!"Flang function root _QPfixed"}
!96 = !{!97, !97, i64 0}
!97 = !{!"dummy arg data/_QFfixedEa", !92, i64 0}
!98 = !{!99, !99, i64 0}
!99 = !{!"dummy arg data/_QFtriEn", !100, i64 0}
!100 = !{!"dummy arg data", !101, i64 0}
!101 = !{!"any data access", !102, i64 0}
!102 = !{!"any access", !103, i64 0}
!103 = !{!"Flang function root _QPtri"}
!104 = !{!105, !105, i64 0}
!105 = !{!"dummy arg data/_QFtriEx", !100, i64 0}
!106 = !{!107, !107, i64 0}
!107 = !{!"dummy arg data/_QFtriEa", !100, i64 0}
!108 = !{!109, !109, i64 0}
!109 = !{!"dummy arg data/_QFallocatedEm", !110, i64 0}
!110 = !{!"dummy arg data", !111, i64 0}
!111 = !{!"any data access", !112, i64 0}
!112 = !{!"any access", !113, i64 0}
!113 = !{!"Flang function root _QPallocated"}
!114 = !{!115, !115, i64 0}
!115 = !{!"dummy arg data/_QFallocatedEn", !110, i64 0}
!116 = !{!117, !117, i64 0}
!117 = !{!"descriptor member", !112, i64 0}
!118 = !{!119, !119, i64 0}
!119 = !{!"dummy arg data/_QFallocatedEu", !110, i64 0}
!120 = !{!121, !121, i64 0}
!121 = !{!"dummy arg data/_QFallocatedEv", !110, i64 0}
