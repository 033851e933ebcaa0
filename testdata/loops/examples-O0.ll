; ModuleID = 'examples.c'
source_filename = "examples.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.sized = type { i64 }

@cube = dso_local global [3 x [30 x [30 x float]]] zeroinitializer, align 16

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @copy_row(i64 noundef %w, i64 noundef %from, i64 noundef %to, ptr noundef %a) #0 {
entry:
  %w.addr = alloca i64, align 8
  %from.addr = alloca i64, align 8
  %to.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %x = alloca i64, align 8
  store i64 %w, ptr %w.addr, align 8
  store i64 %from, ptr %from.addr, align 8
  store i64 %to, ptr %to.addr, align 8
  store ptr %a, ptr %a.addr, align 8
  store i64 0, ptr %x, align 8
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i64, ptr %x, align 8
  %1 = load i64, ptr %w.addr, align 8
  %cmp = icmp slt i64 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8
  %3 = load i64, ptr %from.addr, align 8
  %4 = load i64, ptr %w.addr, align 8
  %mul = mul nsw i64 %3, %4
  %5 = load i64, ptr %x, align 8
  %add = add nsw i64 %mul, %5
  %arrayidx = getelementptr inbounds float, ptr %2, i64 %add
  %6 = load float, ptr %arrayidx, align 4
  %add1 = fadd float %6, 1.000000e+00
  %7 = load ptr, ptr %a.addr, align 8
  %8 = load i64, ptr %to.addr, align 8
  %9 = load i64, ptr %w.addr, align 8
  %mul2 = mul nsw i64 %8, %9
  %10 = load i64, ptr %x, align 8
  %add3 = add nsw i64 %mul2, %10
  %arrayidx4 = getelementptr inbounds float, ptr %7, i64 %add3
  store float %add1, ptr %arrayidx4, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %11 = load i64, ptr %x, align 8
  %inc = add nsw i64 %11, 1
  store i64 %inc, ptr %x, align 8
  br label %for.cond, !llvm.loop !5

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @copy_long_row(i64 noundef %w, i64 noundef %from, i64 noundef %to, ptr noundef %a) #0 {
entry:
  %w.addr = alloca i64, align 8
  %from.addr = alloca i64, align 8
  %to.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %x = alloca i64, align 8
  store i64 %w, ptr %w.addr, align 8
  store i64 %from, ptr %from.addr, align 8
  store i64 %to, ptr %to.addr, align 8
  store ptr %a, ptr %a.addr, align 8
  store i64 0, ptr %x, align 8
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i64, ptr %x, align 8
  %1 = load i64, ptr %w.addr, align 8
  %cmp = icmp sle i64 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8
  %3 = load i64, ptr %from.addr, align 8
  %4 = load i64, ptr %w.addr, align 8
  %mul = mul nsw i64 %3, %4
  %5 = load i64, ptr %x, align 8
  %add = add nsw i64 %mul, %5
  %arrayidx = getelementptr inbounds float, ptr %2, i64 %add
  %6 = load float, ptr %arrayidx, align 4
  %add1 = fadd float %6, 1.000000e+00
  %7 = load ptr, ptr %a.addr, align 8
  %8 = load i64, ptr %to.addr, align 8
  %9 = load i64, ptr %w.addr, align 8
  %mul2 = mul nsw i64 %8, %9
  %10 = load i64, ptr %x, align 8
  %add3 = add nsw i64 %mul2, %10
  %arrayidx4 = getelementptr inbounds float, ptr %7, i64 %add3
  store float %add1, ptr %arrayidx4, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %11 = load i64, ptr %x, align 8
  %inc = add nsw i64 %11, 1
  store i64 %inc, ptr %x, align 8
  br label %for.cond, !llvm.loop !7

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @fold(i32 noundef %n, ptr noundef %a) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %shr = ashr i32 %1, 2
  %cmp = icmp slt i32 %0, %shr
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8
  %3 = load i32, ptr %i, align 4
  %4 = load i32, ptr %n.addr, align 4
  %shr1 = ashr i32 %4, 1
  %add = add nsw i32 %3, %shr1
  %idxprom = sext i32 %add to i64
  %arrayidx = getelementptr inbounds float, ptr %2, i64 %idxprom
  %5 = load float, ptr %arrayidx, align 4
  %6 = load ptr, ptr %a.addr, align 8
  %7 = load i32, ptr %i, align 4
  %idxprom2 = sext i32 %7 to i64
  %arrayidx3 = getelementptr inbounds float, ptr %6, i64 %idxprom2
  %8 = load float, ptr %arrayidx3, align 4
  %add4 = fadd float %8, %5
  store float %add4, ptr %arrayidx3, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %9 = load i32, ptr %i, align 4
  %inc = add nsw i32 %9, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !8

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @fold_too_far(i32 noundef %n, ptr noundef %a) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %shr = ashr i32 %1, 1
  %cmp = icmp slt i32 %0, %shr
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8
  %3 = load i32, ptr %i, align 4
  %4 = load i32, ptr %n.addr, align 4
  %shr1 = ashr i32 %4, 2
  %add = add nsw i32 %3, %shr1
  %idxprom = sext i32 %add to i64
  %arrayidx = getelementptr inbounds float, ptr %2, i64 %idxprom
  %5 = load float, ptr %arrayidx, align 4
  %6 = load ptr, ptr %a.addr, align 8
  %7 = load i32, ptr %i, align 4
  %idxprom2 = sext i32 %7 to i64
  %arrayidx3 = getelementptr inbounds float, ptr %6, i64 %idxprom2
  %8 = load float, ptr %arrayidx3, align 4
  %add4 = fadd float %8, %5
  store float %add4, ptr %arrayidx3, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %9 = load i32, ptr %i, align 4
  %inc = add nsw i32 %9, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !9

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @butterfly(i32 noundef %level, ptr noundef %a) #0 {
entry:
  %level.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %level, ptr %level.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %level.addr, align 4
  %shl = shl i32 1, %1
  %cmp = icmp slt i32 %0, %shl
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8
  %3 = load i32, ptr %i, align 4
  %idxprom = sext i32 %3 to i64
  %arrayidx = getelementptr inbounds float, ptr %2, i64 %idxprom
  %4 = load float, ptr %arrayidx, align 4
  %mul = fmul float %4, 2.000000e+00
  %5 = load ptr, ptr %a.addr, align 8
  %6 = load i32, ptr %i, align 4
  %7 = load i32, ptr %level.addr, align 4
  %shl1 = shl i32 3, %7
  %add = add nsw i32 %6, %shl1
  %idxprom2 = sext i32 %add to i64
  %arrayidx3 = getelementptr inbounds float, ptr %5, i64 %idxprom2
  store float %mul, ptr %arrayidx3, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %8 = load i32, ptr %i, align 4
  %inc = add nsw i32 %8, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !10

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @append(ptr noundef %s, ptr noalias noundef %a) #0 {
entry:
  %s.addr = alloca ptr, align 8
  %a.addr = alloca ptr, align 8
  %count = alloca i64, align 8
  %i = alloca i64, align 8
  store ptr %s, ptr %s.addr, align 8
  store ptr %a, ptr %a.addr, align 8
  %0 = load ptr, ptr %s.addr, align 8
  %count1 = getelementptr inbounds nuw %struct.sized, ptr %0, i32 0, i32 0
  %1 = load i64, ptr %count1, align 8
  store i64 %1, ptr %count, align 8
  store i64 0, ptr %i, align 8
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %2 = load i64, ptr %i, align 8
  %3 = load i64, ptr %count, align 8
  %cmp = icmp slt i64 %2, %3
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %4 = load ptr, ptr %a.addr, align 8
  %5 = load i64, ptr %i, align 8
  %arrayidx = getelementptr inbounds float, ptr %4, i64 %5
  %6 = load float, ptr %arrayidx, align 4
  %mul = fmul float %6, 2.000000e+00
  %7 = load ptr, ptr %a.addr, align 8
  %8 = load ptr, ptr %s.addr, align 8
  %count2 = getelementptr inbounds nuw %struct.sized, ptr %8, i32 0, i32 0
  %9 = load i64, ptr %count2, align 8
  %10 = load i64, ptr %i, align 8
  %add = add nsw i64 %9, %10
  %arrayidx3 = getelementptr inbounds float, ptr %7, i64 %add
  store float %mul, ptr %arrayidx3, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %11 = load i64, ptr %i, align 8
  %inc = add nsw i64 %11, 1
  store i64 %inc, ptr %i, align 8
  br label %for.cond, !llvm.loop !11

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @assumed(i32 noundef %n, i32 noundef %gap, ptr noundef %a) #0 {
entry:
  %n.addr = alloca i32, align 4
  %gap.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store i32 %gap, ptr %gap.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  %0 = load i32, ptr %n.addr, align 4
  %1 = load i32, ptr %gap.addr, align 4
  %cmp = icmp sle i32 %0, %1
  call void @llvm.assume(i1 %cmp)
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %2 = load i32, ptr %i, align 4
  %3 = load i32, ptr %n.addr, align 4
  %cmp1 = icmp slt i32 %2, %3
  br i1 %cmp1, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %4 = load ptr, ptr %a.addr, align 8
  %5 = load i32, ptr %i, align 4
  %idxprom = sext i32 %5 to i64
  %arrayidx = getelementptr inbounds float, ptr %4, i64 %idxprom
  %6 = load float, ptr %arrayidx, align 4
  %mul = fmul float %6, 2.000000e+00
  %7 = load ptr, ptr %a.addr, align 8
  %8 = load i32, ptr %i, align 4
  %9 = load i32, ptr %gap.addr, align 4
  %add = add nsw i32 %8, %9
  %idxprom2 = sext i32 %add to i64
  %arrayidx3 = getelementptr inbounds float, ptr %7, i64 %idxprom2
  store float %mul, ptr %arrayidx3, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %10 = load i32, ptr %i, align 4
  %inc = add nsw i32 %10, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !12

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @planes_of_a_cube(i32 noundef %n) #0 {
entry:
  %n.addr = alloca i32, align 4
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc10, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end12

for.body:                                         ; preds = %for.cond
  store i32 0, ptr %j, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %j, align 4
  %3 = load i32, ptr %n.addr, align 4
  %cmp2 = icmp slt i32 %2, %3
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %4 = load i32, ptr %i, align 4
  %idxprom = sext i32 %4 to i64
  %arrayidx = getelementptr inbounds [30 x [30 x float]], ptr getelementptr inbounds ([3 x [30 x [30 x float]]], ptr @cube, i64 0, i64 2), i64 0, i64 %idxprom
  %5 = load i32, ptr %j, align 4
  %idxprom4 = sext i32 %5 to i64
  %arrayidx5 = getelementptr inbounds [30 x float], ptr %arrayidx, i64 0, i64 %idxprom4
  %6 = load float, ptr %arrayidx5, align 4
  %7 = load i32, ptr %i, align 4
  %idxprom6 = sext i32 %7 to i64
  %arrayidx7 = getelementptr inbounds [30 x [30 x float]], ptr getelementptr inbounds ([3 x [30 x [30 x float]]], ptr @cube, i64 0, i64 1), i64 0, i64 %idxprom6
  %8 = load i32, ptr %j, align 4
  %idxprom8 = sext i32 %8 to i64
  %arrayidx9 = getelementptr inbounds [30 x float], ptr %arrayidx7, i64 0, i64 %idxprom8
  %9 = load float, ptr %arrayidx9, align 4
  %add = fadd float %9, %6
  store float %add, ptr %arrayidx9, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %10 = load i32, ptr %j, align 4
  %inc = add nsw i32 %10, 1
  store i32 %inc, ptr %j, align 4
  br label %for.cond1, !llvm.loop !13

for.end:                                          ; preds = %for.cond1
  br label %for.inc10

for.inc10:                                        ; preds = %for.end
  %11 = load i32, ptr %i, align 4
  %inc11 = add nsw i32 %11, 1
  store i32 %inc11, ptr %i, align 4
  br label %for.cond, !llvm.loop !14

for.end12:                                        ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @flattened() #0 {
entry:
  %all = alloca ptr, align 8
  %i = alloca i32, align 4
  store ptr @cube, ptr %all, align 8
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %cmp = icmp slt i32 %0, 1500
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %1 = load ptr, ptr %all, align 8
  %2 = load i32, ptr %i, align 4
  %idxprom = sext i32 %2 to i64
  %arrayidx = getelementptr inbounds float, ptr %1, i64 %idxprom
  %3 = load float, ptr %arrayidx, align 4
  %mul = fmul float %3, 2.000000e+00
  %4 = load ptr, ptr %all, align 8
  %5 = load i32, ptr %i, align 4
  %add = add nsw i32 %5, 900
  %idxprom1 = sext i32 %add to i64
  %arrayidx2 = getelementptr inbounds float, ptr %4, i64 %idxprom1
  store float %mul, ptr %arrayidx2, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %6 = load i32, ptr %i, align 4
  %inc = add nsw i32 %6, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !15

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local float @last_of_a_cube(i32 noundef %n, i32 noundef %m, i32 noundef %p) #0 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %p.addr = alloca i32, align 4
  %seen = alloca float, align 4
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  %k = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store i32 %m, ptr %m.addr, align 4
  store i32 %p, ptr %p.addr, align 4
  store float 0.000000e+00, ptr %seen, align 4
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc20, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end22

for.body:                                         ; preds = %for.cond
  store i32 0, ptr %j, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc17, %for.body
  %2 = load i32, ptr %j, align 4
  %3 = load i32, ptr %m.addr, align 4
  %cmp2 = icmp slt i32 %2, %3
  br i1 %cmp2, label %for.body3, label %for.end19

for.body3:                                        ; preds = %for.cond1
  store i32 0, ptr %k, align 4
  br label %for.cond4

for.cond4:                                        ; preds = %for.inc, %for.body3
  %4 = load i32, ptr %k, align 4
  %5 = load i32, ptr %p.addr, align 4
  %cmp5 = icmp slt i32 %4, %5
  br i1 %cmp5, label %for.body6, label %for.end

for.body6:                                        ; preds = %for.cond4
  %6 = load i32, ptr %i, align 4
  %idxprom = sext i32 %6 to i64
  %arrayidx = getelementptr inbounds [3 x [30 x [30 x float]]], ptr @cube, i64 0, i64 %idxprom
  %7 = load i32, ptr %j, align 4
  %idxprom7 = sext i32 %7 to i64
  %arrayidx8 = getelementptr inbounds [30 x [30 x float]], ptr %arrayidx, i64 0, i64 %idxprom7
  %8 = load i32, ptr %k, align 4
  %idxprom9 = sext i32 %8 to i64
  %arrayidx10 = getelementptr inbounds [30 x float], ptr %arrayidx8, i64 0, i64 %idxprom9
  %9 = load float, ptr %arrayidx10, align 4
  %mul = fmul float %9, 2.000000e+00
  store float %mul, ptr %seen, align 4
  %10 = load i32, ptr %i, align 4
  %idxprom11 = sext i32 %10 to i64
  %arrayidx12 = getelementptr inbounds [3 x [30 x [30 x float]]], ptr @cube, i64 0, i64 %idxprom11
  %11 = load i32, ptr %j, align 4
  %idxprom13 = sext i32 %11 to i64
  %arrayidx14 = getelementptr inbounds [30 x [30 x float]], ptr %arrayidx12, i64 0, i64 %idxprom13
  %12 = load i32, ptr %k, align 4
  %idxprom15 = sext i32 %12 to i64
  %arrayidx16 = getelementptr inbounds [30 x float], ptr %arrayidx14, i64 0, i64 %idxprom15
  store float %mul, ptr %arrayidx16, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body6
  %13 = load i32, ptr %k, align 4
  %inc = add nsw i32 %13, 1
  store i32 %inc, ptr %k, align 4
  br label %for.cond4, !llvm.loop !16

for.end:                                          ; preds = %for.cond4
  br label %for.inc17

for.inc17:                                        ; preds = %for.end
  %14 = load i32, ptr %j, align 4
  %inc18 = add nsw i32 %14, 1
  store i32 %inc18, ptr %j, align 4
  br label %for.cond1, !llvm.loop !17

for.end19:                                        ; preds = %for.cond1
  br label %for.inc20

for.inc20:                                        ; preds = %for.end19
  %15 = load i32, ptr %i, align 4
  %inc21 = add nsw i32 %15, 1
  store i32 %inc21, ptr %i, align 4
  br label %for.cond, !llvm.loop !18

for.end22:                                        ; preds = %for.cond
  %16 = load float, ptr %seen, align 4
  ret float %16
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local float @last_of_a_ragged(i32 noundef %n, ptr noalias noundef %length) #0 {
entry:
  %n.addr = alloca i32, align 4
  %length.addr = alloca ptr, align 8
  %seen = alloca float, align 4
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %length, ptr %length.addr, align 8
  store float 0.000000e+00, ptr %seen, align 4
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc8, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end10

for.body:                                         ; preds = %for.cond
  store i32 0, ptr %j, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %j, align 4
  %3 = load ptr, ptr %length.addr, align 8
  %4 = load i32, ptr %i, align 4
  %idxprom = sext i32 %4 to i64
  %arrayidx = getelementptr inbounds i32, ptr %3, i64 %idxprom
  %5 = load i32, ptr %arrayidx, align 4
  %cmp2 = icmp slt i32 %2, %5
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %6 = load i32, ptr %i, align 4
  %idxprom4 = sext i32 %6 to i64
  %arrayidx5 = getelementptr inbounds [30 x [30 x float]], ptr @cube, i64 0, i64 %idxprom4
  %7 = load i32, ptr %j, align 4
  %idxprom6 = sext i32 %7 to i64
  %arrayidx7 = getelementptr inbounds [30 x float], ptr %arrayidx5, i64 0, i64 %idxprom6
  %8 = load float, ptr %arrayidx7, align 4
  store float %8, ptr %seen, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %9 = load i32, ptr %j, align 4
  %inc = add nsw i32 %9, 1
  store i32 %inc, ptr %j, align 4
  br label %for.cond1, !llvm.loop !19

for.end:                                          ; preds = %for.cond1
  br label %for.inc8

for.inc8:                                         ; preds = %for.end
  %10 = load i32, ptr %i, align 4
  %inc9 = add nsw i32 %10, 1
  store i32 %inc9, ptr %i, align 4
  br label %for.cond, !llvm.loop !20

for.end10:                                        ; preds = %for.cond
  %11 = load float, ptr %seen, align 4
  ret float %11
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local float @one_before_last(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %b) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %now = alloca float, align 4
  %before = alloca float, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store ptr %b, ptr %b.addr, align 8
  store float 0.000000e+00, ptr %now, align 4
  store float 0.000000e+00, ptr %before, align 4
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load float, ptr %now, align 4
  store float %2, ptr %before, align 4
  %3 = load ptr, ptr %a.addr, align 8
  %4 = load i32, ptr %i, align 4
  %idxprom = sext i32 %4 to i64
  %arrayidx = getelementptr inbounds float, ptr %3, i64 %idxprom
  %5 = load float, ptr %arrayidx, align 4
  %mul = fmul float %5, 2.000000e+00
  %6 = load ptr, ptr %b.addr, align 8
  %7 = load i32, ptr %i, align 4
  %idxprom1 = sext i32 %7 to i64
  %arrayidx2 = getelementptr inbounds float, ptr %6, i64 %idxprom1
  store float %mul, ptr %arrayidx2, align 4
  store float %mul, ptr %now, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %8 = load i32, ptr %i, align 4
  %inc = add nsw i32 %8, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !21

for.end:                                          ; preds = %for.cond
  %9 = load float, ptr %before, align 4
  ret float %9
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @filled_under_a_branch(i32 noundef %n, i32 noundef %m, ptr noundef %a, ptr noalias noundef %wanted) #0 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %wanted.addr = alloca ptr, align 8
  %row = alloca [32 x float], align 16
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  %j10 = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store i32 %m, ptr %m.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store ptr %wanted, ptr %wanted.addr, align 8
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc24, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end26

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %wanted.addr, align 8
  %3 = load i32, ptr %i, align 4
  %idxprom = sext i32 %3 to i64
  %arrayidx = getelementptr inbounds i32, ptr %2, i64 %idxprom
  %4 = load i32, ptr %arrayidx, align 4
  %tobool = icmp ne i32 %4, 0
  br i1 %tobool, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  store i32 0, ptr %j, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %if.then
  %5 = load i32, ptr %j, align 4
  %6 = load i32, ptr %m.addr, align 4
  %cmp2 = icmp slt i32 %5, %6
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %7 = load ptr, ptr %a.addr, align 8
  %8 = load i32, ptr %i, align 4
  %idxprom4 = sext i32 %8 to i64
  %arrayidx5 = getelementptr inbounds [32 x float], ptr %7, i64 %idxprom4
  %9 = load i32, ptr %j, align 4
  %idxprom6 = sext i32 %9 to i64
  %arrayidx7 = getelementptr inbounds [32 x float], ptr %arrayidx5, i64 0, i64 %idxprom6
  %10 = load float, ptr %arrayidx7, align 4
  %mul = fmul float %10, 2.000000e+00
  %11 = load i32, ptr %j, align 4
  %idxprom8 = sext i32 %11 to i64
  %arrayidx9 = getelementptr inbounds [32 x float], ptr %row, i64 0, i64 %idxprom8
  store float %mul, ptr %arrayidx9, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %12 = load i32, ptr %j, align 4
  %inc = add nsw i32 %12, 1
  store i32 %inc, ptr %j, align 4
  br label %for.cond1, !llvm.loop !22

for.end:                                          ; preds = %for.cond1
  store i32 0, ptr %j10, align 4
  br label %for.cond11

for.cond11:                                       ; preds = %for.inc21, %for.end
  %13 = load i32, ptr %j10, align 4
  %14 = load i32, ptr %m.addr, align 4
  %cmp12 = icmp slt i32 %13, %14
  br i1 %cmp12, label %for.body13, label %for.end23

for.body13:                                       ; preds = %for.cond11
  %15 = load i32, ptr %m.addr, align 4
  %sub = sub nsw i32 %15, 1
  %16 = load i32, ptr %j10, align 4
  %sub14 = sub nsw i32 %sub, %16
  %idxprom15 = sext i32 %sub14 to i64
  %arrayidx16 = getelementptr inbounds [32 x float], ptr %row, i64 0, i64 %idxprom15
  %17 = load float, ptr %arrayidx16, align 4
  %18 = load ptr, ptr %a.addr, align 8
  %19 = load i32, ptr %i, align 4
  %idxprom17 = sext i32 %19 to i64
  %arrayidx18 = getelementptr inbounds [32 x float], ptr %18, i64 %idxprom17
  %20 = load i32, ptr %j10, align 4
  %idxprom19 = sext i32 %20 to i64
  %arrayidx20 = getelementptr inbounds [32 x float], ptr %arrayidx18, i64 0, i64 %idxprom19
  store float %17, ptr %arrayidx20, align 4
  br label %for.inc21

for.inc21:                                        ; preds = %for.body13
  %21 = load i32, ptr %j10, align 4
  %inc22 = add nsw i32 %21, 1
  store i32 %inc22, ptr %j10, align 4
  br label %for.cond11, !llvm.loop !23

for.end23:                                        ; preds = %for.cond11
  br label %if.end

if.end:                                           ; preds = %for.end23, %for.body
  br label %for.inc24

for.inc24:                                        ; preds = %if.end
  %22 = load i32, ptr %i, align 4
  %inc25 = add nsw i32 %22, 1
  store i32 %inc25, ptr %i, align 4
  br label %for.cond, !llvm.loop !24

for.end26:                                        ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @filled_under_another(i32 noundef %n, ptr noundef %a, ptr noalias noundef %fill, ptr noalias noundef %use) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %fill.addr = alloca ptr, align 8
  %use.addr = alloca ptr, align 8
  %row = alloca [32 x float], align 16
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  %j14 = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store ptr %fill, ptr %fill.addr, align 8
  store ptr %use, ptr %use.addr, align 8
  call void @llvm.memset.p0.i64(ptr align 16 %row, i8 0, i64 128, i1 false)
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc28, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end30

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %fill.addr, align 8
  %3 = load i32, ptr %i, align 4
  %idxprom = sext i32 %3 to i64
  %arrayidx = getelementptr inbounds i32, ptr %2, i64 %idxprom
  %4 = load i32, ptr %arrayidx, align 4
  %tobool = icmp ne i32 %4, 0
  br i1 %tobool, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  store i32 0, ptr %j, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %if.then
  %5 = load i32, ptr %j, align 4
  %cmp2 = icmp slt i32 %5, 32
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %6 = load ptr, ptr %a.addr, align 8
  %7 = load i32, ptr %i, align 4
  %idxprom4 = sext i32 %7 to i64
  %arrayidx5 = getelementptr inbounds [32 x float], ptr %6, i64 %idxprom4
  %8 = load i32, ptr %j, align 4
  %idxprom6 = sext i32 %8 to i64
  %arrayidx7 = getelementptr inbounds [32 x float], ptr %arrayidx5, i64 0, i64 %idxprom6
  %9 = load float, ptr %arrayidx7, align 4
  %mul = fmul float %9, 2.000000e+00
  %10 = load i32, ptr %j, align 4
  %idxprom8 = sext i32 %10 to i64
  %arrayidx9 = getelementptr inbounds [32 x float], ptr %row, i64 0, i64 %idxprom8
  store float %mul, ptr %arrayidx9, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %11 = load i32, ptr %j, align 4
  %inc = add nsw i32 %11, 1
  store i32 %inc, ptr %j, align 4
  br label %for.cond1, !llvm.loop !25

for.end:                                          ; preds = %for.cond1
  br label %if.end

if.end:                                           ; preds = %for.end, %for.body
  %12 = load ptr, ptr %use.addr, align 8
  %13 = load i32, ptr %i, align 4
  %idxprom10 = sext i32 %13 to i64
  %arrayidx11 = getelementptr inbounds i32, ptr %12, i64 %idxprom10
  %14 = load i32, ptr %arrayidx11, align 4
  %tobool12 = icmp ne i32 %14, 0
  br i1 %tobool12, label %if.then13, label %if.end27

if.then13:                                        ; preds = %if.end
  store i32 0, ptr %j14, align 4
  br label %for.cond15

for.cond15:                                       ; preds = %for.inc24, %if.then13
  %15 = load i32, ptr %j14, align 4
  %cmp16 = icmp slt i32 %15, 32
  br i1 %cmp16, label %for.body17, label %for.end26

for.body17:                                       ; preds = %for.cond15
  %16 = load i32, ptr %j14, align 4
  %sub = sub nsw i32 31, %16
  %idxprom18 = sext i32 %sub to i64
  %arrayidx19 = getelementptr inbounds [32 x float], ptr %row, i64 0, i64 %idxprom18
  %17 = load float, ptr %arrayidx19, align 4
  %add = fadd float %17, 1.000000e+00
  %18 = load ptr, ptr %a.addr, align 8
  %19 = load i32, ptr %i, align 4
  %idxprom20 = sext i32 %19 to i64
  %arrayidx21 = getelementptr inbounds [32 x float], ptr %18, i64 %idxprom20
  %20 = load i32, ptr %j14, align 4
  %idxprom22 = sext i32 %20 to i64
  %arrayidx23 = getelementptr inbounds [32 x float], ptr %arrayidx21, i64 0, i64 %idxprom22
  store float %add, ptr %arrayidx23, align 4
  br label %for.inc24

for.inc24:                                        ; preds = %for.body17
  %21 = load i32, ptr %j14, align 4
  %inc25 = add nsw i32 %21, 1
  store i32 %inc25, ptr %j14, align 4
  br label %for.cond15, !llvm.loop !26

for.end26:                                        ; preds = %for.cond15
  br label %if.end27

if.end27:                                         ; preds = %for.end26, %if.end
  br label %for.inc28

for.inc28:                                        ; preds = %if.end27
  %22 = load i32, ptr %i, align 4
  %inc29 = add nsw i32 %22, 1
  store i32 %inc29, ptr %i, align 4
  br label %for.cond, !llvm.loop !27

for.end30:                                        ; preds = %for.cond
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @one_condition(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %b, ptr noalias noundef %c) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %c.addr = alloca ptr, align 8
  %root = alloca float, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store ptr %b, ptr %b.addr, align 8
  store ptr %c, ptr %c.addr, align 8
  store float 0.000000e+00, ptr %root, align 4
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8
  %3 = load i32, ptr %i, align 4
  %idxprom = sext i32 %3 to i64
  %arrayidx = getelementptr inbounds float, ptr %2, i64 %idxprom
  %4 = load float, ptr %arrayidx, align 4
  %cmp1 = fcmp ogt float %4, 0.000000e+00
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %5 = load ptr, ptr %a.addr, align 8
  %6 = load i32, ptr %i, align 4
  %idxprom2 = sext i32 %6 to i64
  %arrayidx3 = getelementptr inbounds float, ptr %5, i64 %idxprom2
  %7 = load float, ptr %arrayidx3, align 4
  %div = fdiv float %7, 2.000000e+00
  store float %div, ptr %root, align 4
  %8 = load ptr, ptr %c.addr, align 8
  %9 = load i32, ptr %i, align 4
  %idxprom4 = sext i32 %9 to i64
  %arrayidx5 = getelementptr inbounds float, ptr %8, i64 %idxprom4
  store float 1.000000e+00, ptr %arrayidx5, align 4
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  %10 = load ptr, ptr %b.addr, align 8
  %11 = load i32, ptr %i, align 4
  %idxprom6 = sext i32 %11 to i64
  %arrayidx7 = getelementptr inbounds float, ptr %10, i64 %idxprom6
  store float 0.000000e+00, ptr %arrayidx7, align 4
  %12 = load ptr, ptr %a.addr, align 8
  %13 = load i32, ptr %i, align 4
  %idxprom8 = sext i32 %13 to i64
  %arrayidx9 = getelementptr inbounds float, ptr %12, i64 %idxprom8
  %14 = load float, ptr %arrayidx9, align 4
  %cmp10 = fcmp ogt float %14, 0.000000e+00
  br i1 %cmp10, label %if.then11, label %if.end14

if.then11:                                        ; preds = %if.end
  %15 = load float, ptr %root, align 4
  %16 = load ptr, ptr %b.addr, align 8
  %17 = load i32, ptr %i, align 4
  %idxprom12 = sext i32 %17 to i64
  %arrayidx13 = getelementptr inbounds float, ptr %16, i64 %idxprom12
  store float %15, ptr %arrayidx13, align 4
  br label %if.end14

if.end14:                                         ; preds = %if.then11, %if.end
  br label %for.inc

for.inc:                                          ; preds = %if.end14
  %18 = load i32, ptr %i, align 4
  %inc = add nsw i32 %18, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !28

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @weaker_condition(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %b) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %half = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store ptr %b, ptr %b.addr, align 8
  store i32 0, ptr %half, align 4
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8
  %3 = load i32, ptr %i, align 4
  %idxprom = sext i32 %3 to i64
  %arrayidx = getelementptr inbounds i32, ptr %2, i64 %idxprom
  %4 = load i32, ptr %arrayidx, align 4
  %cmp1 = icmp sgt i32 %4, 0
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %5 = load ptr, ptr %a.addr, align 8
  %6 = load i32, ptr %i, align 4
  %idxprom2 = sext i32 %6 to i64
  %arrayidx3 = getelementptr inbounds i32, ptr %5, i64 %idxprom2
  %7 = load i32, ptr %arrayidx3, align 4
  %div = sdiv i32 %7, 2
  store i32 %div, ptr %half, align 4
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  %8 = load ptr, ptr %a.addr, align 8
  %9 = load i32, ptr %i, align 4
  %idxprom4 = sext i32 %9 to i64
  %arrayidx5 = getelementptr inbounds i32, ptr %8, i64 %idxprom4
  %10 = load i32, ptr %arrayidx5, align 4
  %cmp6 = icmp sge i32 %10, 0
  br i1 %cmp6, label %if.then7, label %if.end10

if.then7:                                         ; preds = %if.end
  %11 = load i32, ptr %half, align 4
  %12 = load ptr, ptr %b.addr, align 8
  %13 = load i32, ptr %i, align 4
  %idxprom8 = sext i32 %13 to i64
  %arrayidx9 = getelementptr inbounds i32, ptr %12, i64 %idxprom8
  store i32 %11, ptr %arrayidx9, align 4
  br label %if.end10

if.end10:                                         ; preds = %if.then7, %if.end
  br label %for.inc

for.inc:                                          ; preds = %if.end10
  %14 = load i32, ptr %i, align 4
  %inc = add nsw i32 %14, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !29

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @set_once(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %b) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %first = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store ptr %b, ptr %b.addr, align 8
  store i32 0, ptr %first, align 4
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4
  %cmp1 = icmp eq i32 %2, 0
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %3 = load ptr, ptr %a.addr, align 8
  %4 = load i32, ptr %i, align 4
  %idxprom = sext i32 %4 to i64
  %arrayidx = getelementptr inbounds i32, ptr %3, i64 %idxprom
  %5 = load i32, ptr %arrayidx, align 4
  store i32 %5, ptr %first, align 4
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  %6 = load ptr, ptr %a.addr, align 8
  %7 = load i32, ptr %i, align 4
  %idxprom2 = sext i32 %7 to i64
  %arrayidx3 = getelementptr inbounds i32, ptr %6, i64 %idxprom2
  %8 = load i32, ptr %arrayidx3, align 4
  %9 = load i32, ptr %first, align 4
  %sub = sub nsw i32 %8, %9
  %10 = load ptr, ptr %b.addr, align 8
  %11 = load i32, ptr %i, align 4
  %idxprom4 = sext i32 %11 to i64
  %arrayidx5 = getelementptr inbounds i32, ptr %10, i64 %idxprom4
  store i32 %sub, ptr %arrayidx5, align 4
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %12 = load i32, ptr %i, align 4
  %inc = add nsw i32 %12, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !30

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @shared_buffer(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %buffer) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %buffer.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  %j8 = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store ptr %buffer, ptr %buffer.addr, align 8
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc21, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end23

for.body:                                         ; preds = %for.cond
  store i32 0, ptr %j, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %j, align 4
  %cmp2 = icmp slt i32 %2, 32
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %3 = load ptr, ptr %a.addr, align 8
  %4 = load i32, ptr %i, align 4
  %idxprom = sext i32 %4 to i64
  %arrayidx = getelementptr inbounds [32 x float], ptr %3, i64 %idxprom
  %5 = load i32, ptr %j, align 4
  %idxprom4 = sext i32 %5 to i64
  %arrayidx5 = getelementptr inbounds [32 x float], ptr %arrayidx, i64 0, i64 %idxprom4
  %6 = load float, ptr %arrayidx5, align 4
  %mul = fmul float %6, 2.000000e+00
  %7 = load ptr, ptr %buffer.addr, align 8
  %8 = load i32, ptr %j, align 4
  %idxprom6 = sext i32 %8 to i64
  %arrayidx7 = getelementptr inbounds float, ptr %7, i64 %idxprom6
  store float %mul, ptr %arrayidx7, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %9 = load i32, ptr %j, align 4
  %inc = add nsw i32 %9, 1
  store i32 %inc, ptr %j, align 4
  br label %for.cond1, !llvm.loop !31

for.end:                                          ; preds = %for.cond1
  store i32 0, ptr %j8, align 4
  br label %for.cond9

for.cond9:                                        ; preds = %for.inc18, %for.end
  %10 = load i32, ptr %j8, align 4
  %cmp10 = icmp slt i32 %10, 32
  br i1 %cmp10, label %for.body11, label %for.end20

for.body11:                                       ; preds = %for.cond9
  %11 = load ptr, ptr %buffer.addr, align 8
  %12 = load i32, ptr %j8, align 4
  %sub = sub nsw i32 31, %12
  %idxprom12 = sext i32 %sub to i64
  %arrayidx13 = getelementptr inbounds float, ptr %11, i64 %idxprom12
  %13 = load float, ptr %arrayidx13, align 4
  %add = fadd float %13, 1.000000e+00
  %14 = load ptr, ptr %a.addr, align 8
  %15 = load i32, ptr %i, align 4
  %idxprom14 = sext i32 %15 to i64
  %arrayidx15 = getelementptr inbounds [32 x float], ptr %14, i64 %idxprom14
  %16 = load i32, ptr %j8, align 4
  %idxprom16 = sext i32 %16 to i64
  %arrayidx17 = getelementptr inbounds [32 x float], ptr %arrayidx15, i64 0, i64 %idxprom16
  store float %add, ptr %arrayidx17, align 4
  br label %for.inc18

for.inc18:                                        ; preds = %for.body11
  %17 = load i32, ptr %j8, align 4
  %inc19 = add nsw i32 %17, 1
  store i32 %inc19, ptr %j8, align 4
  br label %for.cond9, !llvm.loop !32

for.end20:                                        ; preds = %for.cond9
  br label %for.inc21

for.inc21:                                        ; preds = %for.end20
  %18 = load i32, ptr %i, align 4
  %inc22 = add nsw i32 %18, 1
  store i32 %inc22, ptr %i, align 4
  br label %for.cond, !llvm.loop !33

for.end23:                                        ; preds = %for.cond
  ret void
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: write) }

!llvm.module.flags = !{!0, !1, !2, !3, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = distinct !{!5, !6}
!6 = !{!"llvm.loop.mustprogress"}
!7 = distinct !{!7, !6}
!8 = distinct !{!8, !6}
!9 = distinct !{!9, !6}
!10 = distinct !{!10, !6}
!11 = distinct !{!11, !6}
!12 = distinct !{!12, !6}
!13 = distinct !{!13, !6}
!14 = distinct !{!14, !6}
!15 = distinct !{!15, !6}
!16 = distinct !{!16, !6}
!17 = distinct !{!17, !6}
!18 = distinct !{!18, !6}
!19 = distinct !{!19, !6}
!20 = distinct !{!20, !6}
!21 = distinct !{!21, !6}
!22 = distinct !{!22, !6}
!23 = distinct !{!23, !6}
!24 = distinct !{!24, !6}
!25 = distinct !{!25, !6}
!26 = distinct !{!26, !6}
!27 = distinct !{!27, !6}
!28 = distinct !{!28, !6}
!29 = distinct !{!29, !6}
!30 = distinct !{!30, !6}
!31 = distinct !{!31, !6}
!32 = distinct !{!32, !6}
!33 = distinct !{!33, !6}
