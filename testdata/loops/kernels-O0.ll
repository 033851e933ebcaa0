; ModuleID = 'kernels.c'
source_filename = "kernels.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.stats = type { i64, double }
%struct.image = type { i32, i32, ptr }

@U = dso_local global [32 x [32 x [32 x float]]] zeroinitializer, align 16
@V = dso_local global [32 x [32 x [32 x float]]] zeroinitializer, align 16
@T = dso_local global [64 x [48 x float]] zeroinitializer, align 16

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @three_point(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %b) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store ptr %b, ptr %b.addr, align 8
  store i32 1, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %sub = sub nsw i32 %1, 1
  %cmp = icmp slt i32 %0, %sub
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8
  %3 = load i32, ptr %i, align 4
  %sub1 = sub nsw i32 %3, 1
  %idxprom = sext i32 %sub1 to i64
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %idxprom
  %4 = load double, ptr %arrayidx, align 8
  %5 = load ptr, ptr %a.addr, align 8
  %6 = load i32, ptr %i, align 4
  %idxprom2 = sext i32 %6 to i64
  %arrayidx3 = getelementptr inbounds double, ptr %5, i64 %idxprom2
  %7 = load double, ptr %arrayidx3, align 8
  %add = fadd double %4, %7
  %8 = load ptr, ptr %a.addr, align 8
  %9 = load i32, ptr %i, align 4
  %add4 = add nsw i32 %9, 1
  %idxprom5 = sext i32 %add4 to i64
  %arrayidx6 = getelementptr inbounds double, ptr %8, i64 %idxprom5
  %10 = load double, ptr %arrayidx6, align 8
  %add7 = fadd double %add, %10
  %11 = load ptr, ptr %b.addr, align 8
  %12 = load i32, ptr %i, align 4
  %idxprom8 = sext i32 %12 to i64
  %arrayidx9 = getelementptr inbounds double, ptr %11, i64 %idxprom8
  store double %add7, ptr %arrayidx9, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %13 = load i32, ptr %i, align 4
  %inc = add nsw i32 %13, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !5

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @previous(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %b) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %last = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store ptr %b, ptr %b.addr, align 8
  store i32 7, ptr %last, align 4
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
  %5 = load i32, ptr %last, align 4
  %sub = sub nsw i32 %4, %5
  %6 = load ptr, ptr %b.addr, align 8
  %7 = load i32, ptr %i, align 4
  %idxprom1 = sext i32 %7 to i64
  %arrayidx2 = getelementptr inbounds i32, ptr %6, i64 %idxprom1
  store i32 %sub, ptr %arrayidx2, align 4
  %8 = load ptr, ptr %a.addr, align 8
  %9 = load i32, ptr %i, align 4
  %idxprom3 = sext i32 %9 to i64
  %arrayidx4 = getelementptr inbounds i32, ptr %8, i64 %idxprom3
  %10 = load i32, ptr %arrayidx4, align 4
  store i32 %10, ptr %last, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %11 = load i32, ptr %i, align 4
  %inc = add nsw i32 %11, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !7

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @shift_down(i32 noundef %n, ptr noundef %a) #0 {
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
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8
  %3 = load i32, ptr %i, align 4
  %add = add nsw i32 %3, 1
  %idxprom = sext i32 %add to i64
  %arrayidx = getelementptr inbounds i32, ptr %2, i64 %idxprom
  %4 = load i32, ptr %arrayidx, align 4
  %mul = mul nsw i32 %4, 3
  %5 = load ptr, ptr %a.addr, align 8
  %6 = load i32, ptr %i, align 4
  %idxprom1 = sext i32 %6 to i64
  %arrayidx2 = getelementptr inbounds i32, ptr %5, i64 %idxprom1
  store i32 %mul, ptr %arrayidx2, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %7 = load i32, ptr %i, align 4
  %inc = add nsw i32 %7, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !8

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @even_from_odd(i32 noundef %n, ptr noundef %a) #0 {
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
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8
  %3 = load i32, ptr %i, align 4
  %mul = mul nsw i32 2, %3
  %add = add nsw i32 %mul, 1
  %idxprom = sext i32 %add to i64
  %arrayidx = getelementptr inbounds i32, ptr %2, i64 %idxprom
  %4 = load i32, ptr %arrayidx, align 4
  %5 = load ptr, ptr %a.addr, align 8
  %6 = load i32, ptr %i, align 4
  %mul1 = mul nsw i32 2, %6
  %idxprom2 = sext i32 %mul1 to i64
  %arrayidx3 = getelementptr inbounds i32, ptr %5, i64 %idxprom2
  store i32 %4, ptr %arrayidx3, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %7 = load i32, ptr %i, align 4
  %inc = add nsw i32 %7, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !9

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @mirror(i32 noundef %n, ptr noundef %a) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %t = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %div = sdiv i32 %1, 2
  %cmp = icmp slt i32 %0, %div
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8
  %3 = load i32, ptr %i, align 4
  %idxprom = sext i32 %3 to i64
  %arrayidx = getelementptr inbounds i32, ptr %2, i64 %idxprom
  %4 = load i32, ptr %arrayidx, align 4
  store i32 %4, ptr %t, align 4
  %5 = load ptr, ptr %a.addr, align 8
  %6 = load i32, ptr %n.addr, align 4
  %sub = sub nsw i32 %6, 1
  %7 = load i32, ptr %i, align 4
  %sub1 = sub nsw i32 %sub, %7
  %idxprom2 = sext i32 %sub1 to i64
  %arrayidx3 = getelementptr inbounds i32, ptr %5, i64 %idxprom2
  %8 = load i32, ptr %arrayidx3, align 4
  %9 = load ptr, ptr %a.addr, align 8
  %10 = load i32, ptr %i, align 4
  %idxprom4 = sext i32 %10 to i64
  %arrayidx5 = getelementptr inbounds i32, ptr %9, i64 %idxprom4
  store i32 %8, ptr %arrayidx5, align 4
  %11 = load i32, ptr %t, align 4
  %12 = load ptr, ptr %a.addr, align 8
  %13 = load i32, ptr %n.addr, align 4
  %sub6 = sub nsw i32 %13, 1
  %14 = load i32, ptr %i, align 4
  %sub7 = sub nsw i32 %sub6, %14
  %idxprom8 = sext i32 %sub7 to i64
  %arrayidx9 = getelementptr inbounds i32, ptr %12, i64 %idxprom8
  store i32 %11, ptr %arrayidx9, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %15 = load i32, ptr %i, align 4
  %inc = add nsw i32 %15, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !10

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @two_ends(i64 noundef %n, ptr noundef %a) #0 {
entry:
  %n.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  %j = alloca i64, align 8
  %t = alloca i32, align 4
  store i64 %n, ptr %n.addr, align 8
  store ptr %a, ptr %a.addr, align 8
  store i64 0, ptr %i, align 8
  %0 = load i64, ptr %n.addr, align 8
  %sub = sub nsw i64 %0, 1
  store i64 %sub, ptr %j, align 8
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i64, ptr %i, align 8
  %2 = load i64, ptr %j, align 8
  %cmp = icmp slt i64 %1, %2
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %3 = load ptr, ptr %a.addr, align 8
  %4 = load i64, ptr %i, align 8
  %arrayidx = getelementptr inbounds i32, ptr %3, i64 %4
  %5 = load i32, ptr %arrayidx, align 4
  store i32 %5, ptr %t, align 4
  %6 = load ptr, ptr %a.addr, align 8
  %7 = load i64, ptr %j, align 8
  %arrayidx1 = getelementptr inbounds i32, ptr %6, i64 %7
  %8 = load i32, ptr %arrayidx1, align 4
  %9 = load ptr, ptr %a.addr, align 8
  %10 = load i64, ptr %i, align 8
  %arrayidx2 = getelementptr inbounds i32, ptr %9, i64 %10
  store i32 %8, ptr %arrayidx2, align 4
  %11 = load i32, ptr %t, align 4
  %12 = load ptr, ptr %a.addr, align 8
  %13 = load i64, ptr %j, align 8
  %arrayidx3 = getelementptr inbounds i32, ptr %12, i64 %13
  store i32 %11, ptr %arrayidx3, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %14 = load i64, ptr %i, align 8
  %inc = add nsw i64 %14, 1
  store i64 %inc, ptr %i, align 8
  %15 = load i64, ptr %j, align 8
  %dec = add nsw i64 %15, -1
  store i64 %dec, ptr %j, align 8
  br label %for.cond, !llvm.loop !11

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @transpose(i32 noundef %n, ptr noundef %a) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  %t = alloca double, align 8
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  %0 = load i32, ptr %n.addr, align 4
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %n.addr, align 4
  %3 = zext i32 %2 to i64
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc18, %entry
  %4 = load i32, ptr %i, align 4
  %5 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %4, %5
  br i1 %cmp, label %for.body, label %for.end20

for.body:                                         ; preds = %for.cond
  store i32 0, ptr %j, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %6 = load i32, ptr %j, align 4
  %7 = load i32, ptr %i, align 4
  %cmp2 = icmp slt i32 %6, %7
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %8 = load ptr, ptr %a.addr, align 8
  %9 = load i32, ptr %i, align 4
  %idxprom = sext i32 %9 to i64
  %10 = mul nsw i64 %idxprom, %3
  %arrayidx = getelementptr inbounds double, ptr %8, i64 %10
  %11 = load i32, ptr %j, align 4
  %idxprom4 = sext i32 %11 to i64
  %arrayidx5 = getelementptr inbounds double, ptr %arrayidx, i64 %idxprom4
  %12 = load double, ptr %arrayidx5, align 8
  store double %12, ptr %t, align 8
  %13 = load ptr, ptr %a.addr, align 8
  %14 = load i32, ptr %j, align 4
  %idxprom6 = sext i32 %14 to i64
  %15 = mul nsw i64 %idxprom6, %3
  %arrayidx7 = getelementptr inbounds double, ptr %13, i64 %15
  %16 = load i32, ptr %i, align 4
  %idxprom8 = sext i32 %16 to i64
  %arrayidx9 = getelementptr inbounds double, ptr %arrayidx7, i64 %idxprom8
  %17 = load double, ptr %arrayidx9, align 8
  %18 = load ptr, ptr %a.addr, align 8
  %19 = load i32, ptr %i, align 4
  %idxprom10 = sext i32 %19 to i64
  %20 = mul nsw i64 %idxprom10, %3
  %arrayidx11 = getelementptr inbounds double, ptr %18, i64 %20
  %21 = load i32, ptr %j, align 4
  %idxprom12 = sext i32 %21 to i64
  %arrayidx13 = getelementptr inbounds double, ptr %arrayidx11, i64 %idxprom12
  store double %17, ptr %arrayidx13, align 8
  %22 = load double, ptr %t, align 8
  %23 = load ptr, ptr %a.addr, align 8
  %24 = load i32, ptr %j, align 4
  %idxprom14 = sext i32 %24 to i64
  %25 = mul nsw i64 %idxprom14, %3
  %arrayidx15 = getelementptr inbounds double, ptr %23, i64 %25
  %26 = load i32, ptr %i, align 4
  %idxprom16 = sext i32 %26 to i64
  %arrayidx17 = getelementptr inbounds double, ptr %arrayidx15, i64 %idxprom16
  store double %22, ptr %arrayidx17, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %27 = load i32, ptr %j, align 4
  %inc = add nsw i32 %27, 1
  store i32 %inc, ptr %j, align 4
  br label %for.cond1, !llvm.loop !12

for.end:                                          ; preds = %for.cond1
  br label %for.inc18

for.inc18:                                        ; preds = %for.end
  %28 = load i32, ptr %i, align 4
  %inc19 = add nsw i32 %28, 1
  store i32 %inc19, ptr %i, align 4
  br label %for.cond, !llvm.loop !13

for.end20:                                        ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @eliminate(i32 noundef %n, ptr noundef %a) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %k = alloca i32, align 4
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  %0 = load i32, ptr %n.addr, align 4
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %n.addr, align 4
  %3 = zext i32 %2 to i64
  store i32 0, ptr %k, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc21, %entry
  %4 = load i32, ptr %k, align 4
  %5 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %4, %5
  br i1 %cmp, label %for.body, label %for.end23

for.body:                                         ; preds = %for.cond
  %6 = load i32, ptr %k, align 4
  %add = add nsw i32 %6, 1
  store i32 %add, ptr %i, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc18, %for.body
  %7 = load i32, ptr %i, align 4
  %8 = load i32, ptr %n.addr, align 4
  %cmp2 = icmp slt i32 %7, %8
  br i1 %cmp2, label %for.body3, label %for.end20

for.body3:                                        ; preds = %for.cond1
  %9 = load i32, ptr %k, align 4
  %add4 = add nsw i32 %9, 1
  store i32 %add4, ptr %j, align 4
  br label %for.cond5

for.cond5:                                        ; preds = %for.inc, %for.body3
  %10 = load i32, ptr %j, align 4
  %11 = load i32, ptr %n.addr, align 4
  %cmp6 = icmp slt i32 %10, %11
  br i1 %cmp6, label %for.body7, label %for.end

for.body7:                                        ; preds = %for.cond5
  %12 = load ptr, ptr %a.addr, align 8
  %13 = load i32, ptr %i, align 4
  %idxprom = sext i32 %13 to i64
  %14 = mul nsw i64 %idxprom, %3
  %arrayidx = getelementptr inbounds double, ptr %12, i64 %14
  %15 = load i32, ptr %k, align 4
  %idxprom8 = sext i32 %15 to i64
  %arrayidx9 = getelementptr inbounds double, ptr %arrayidx, i64 %idxprom8
  %16 = load double, ptr %arrayidx9, align 8
  %17 = load ptr, ptr %a.addr, align 8
  %18 = load i32, ptr %k, align 4
  %idxprom10 = sext i32 %18 to i64
  %19 = mul nsw i64 %idxprom10, %3
  %arrayidx11 = getelementptr inbounds double, ptr %17, i64 %19
  %20 = load i32, ptr %j, align 4
  %idxprom12 = sext i32 %20 to i64
  %arrayidx13 = getelementptr inbounds double, ptr %arrayidx11, i64 %idxprom12
  %21 = load double, ptr %arrayidx13, align 8
  %22 = load ptr, ptr %a.addr, align 8
  %23 = load i32, ptr %i, align 4
  %idxprom14 = sext i32 %23 to i64
  %24 = mul nsw i64 %idxprom14, %3
  %arrayidx15 = getelementptr inbounds double, ptr %22, i64 %24
  %25 = load i32, ptr %j, align 4
  %idxprom16 = sext i32 %25 to i64
  %arrayidx17 = getelementptr inbounds double, ptr %arrayidx15, i64 %idxprom16
  %26 = load double, ptr %arrayidx17, align 8
  %neg = fneg double %16
  %27 = call double @llvm.fmuladd.f64(double %neg, double %21, double %26)
  store double %27, ptr %arrayidx17, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body7
  %28 = load i32, ptr %j, align 4
  %inc = add nsw i32 %28, 1
  store i32 %inc, ptr %j, align 4
  br label %for.cond5, !llvm.loop !14

for.end:                                          ; preds = %for.cond5
  br label %for.inc18

for.inc18:                                        ; preds = %for.end
  %29 = load i32, ptr %i, align 4
  %inc19 = add nsw i32 %29, 1
  store i32 %inc19, ptr %i, align 4
  br label %for.cond1, !llvm.loop !15

for.end20:                                        ; preds = %for.cond1
  br label %for.inc21

for.inc21:                                        ; preds = %for.end20
  %30 = load i32, ptr %k, align 4
  %inc22 = add nsw i32 %30, 1
  store i32 %inc22, ptr %k, align 4
  br label %for.cond, !llvm.loop !16

for.end23:                                        ; preds = %for.cond
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @shortest_paths(i32 noundef %n, ptr noundef %d) #0 {
entry:
  %n.addr = alloca i32, align 4
  %d.addr = alloca ptr, align 8
  %k = alloca i32, align 4
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %d, ptr %d.addr, align 8
  %0 = load i32, ptr %n.addr, align 4
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %n.addr, align 4
  %3 = zext i32 %2 to i64
  store i32 0, ptr %k, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc38, %entry
  %4 = load i32, ptr %k, align 4
  %5 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %4, %5
  br i1 %cmp, label %for.body, label %for.end40

for.body:                                         ; preds = %for.cond
  store i32 0, ptr %i, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc35, %for.body
  %6 = load i32, ptr %i, align 4
  %7 = load i32, ptr %n.addr, align 4
  %cmp2 = icmp slt i32 %6, %7
  br i1 %cmp2, label %for.body3, label %for.end37

for.body3:                                        ; preds = %for.cond1
  store i32 0, ptr %j, align 4
  br label %for.cond4

for.cond4:                                        ; preds = %for.inc, %for.body3
  %8 = load i32, ptr %j, align 4
  %9 = load i32, ptr %n.addr, align 4
  %cmp5 = icmp slt i32 %8, %9
  br i1 %cmp5, label %for.body6, label %for.end

for.body6:                                        ; preds = %for.cond4
  %10 = load ptr, ptr %d.addr, align 8
  %11 = load i32, ptr %i, align 4
  %idxprom = sext i32 %11 to i64
  %12 = mul nsw i64 %idxprom, %3
  %arrayidx = getelementptr inbounds i32, ptr %10, i64 %12
  %13 = load i32, ptr %j, align 4
  %idxprom7 = sext i32 %13 to i64
  %arrayidx8 = getelementptr inbounds i32, ptr %arrayidx, i64 %idxprom7
  %14 = load i32, ptr %arrayidx8, align 4
  %15 = load ptr, ptr %d.addr, align 8
  %16 = load i32, ptr %i, align 4
  %idxprom9 = sext i32 %16 to i64
  %17 = mul nsw i64 %idxprom9, %3
  %arrayidx10 = getelementptr inbounds i32, ptr %15, i64 %17
  %18 = load i32, ptr %k, align 4
  %idxprom11 = sext i32 %18 to i64
  %arrayidx12 = getelementptr inbounds i32, ptr %arrayidx10, i64 %idxprom11
  %19 = load i32, ptr %arrayidx12, align 4
  %20 = load ptr, ptr %d.addr, align 8
  %21 = load i32, ptr %k, align 4
  %idxprom13 = sext i32 %21 to i64
  %22 = mul nsw i64 %idxprom13, %3
  %arrayidx14 = getelementptr inbounds i32, ptr %20, i64 %22
  %23 = load i32, ptr %j, align 4
  %idxprom15 = sext i32 %23 to i64
  %arrayidx16 = getelementptr inbounds i32, ptr %arrayidx14, i64 %idxprom15
  %24 = load i32, ptr %arrayidx16, align 4
  %add = add nsw i32 %19, %24
  %cmp17 = icmp slt i32 %14, %add
  br i1 %cmp17, label %cond.true, label %cond.false

cond.true:                                        ; preds = %for.body6
  %25 = load ptr, ptr %d.addr, align 8
  %26 = load i32, ptr %i, align 4
  %idxprom18 = sext i32 %26 to i64
  %27 = mul nsw i64 %idxprom18, %3
  %arrayidx19 = getelementptr inbounds i32, ptr %25, i64 %27
  %28 = load i32, ptr %j, align 4
  %idxprom20 = sext i32 %28 to i64
  %arrayidx21 = getelementptr inbounds i32, ptr %arrayidx19, i64 %idxprom20
  %29 = load i32, ptr %arrayidx21, align 4
  br label %cond.end

cond.false:                                       ; preds = %for.body6
  %30 = load ptr, ptr %d.addr, align 8
  %31 = load i32, ptr %i, align 4
  %idxprom22 = sext i32 %31 to i64
  %32 = mul nsw i64 %idxprom22, %3
  %arrayidx23 = getelementptr inbounds i32, ptr %30, i64 %32
  %33 = load i32, ptr %k, align 4
  %idxprom24 = sext i32 %33 to i64
  %arrayidx25 = getelementptr inbounds i32, ptr %arrayidx23, i64 %idxprom24
  %34 = load i32, ptr %arrayidx25, align 4
  %35 = load ptr, ptr %d.addr, align 8
  %36 = load i32, ptr %k, align 4
  %idxprom26 = sext i32 %36 to i64
  %37 = mul nsw i64 %idxprom26, %3
  %arrayidx27 = getelementptr inbounds i32, ptr %35, i64 %37
  %38 = load i32, ptr %j, align 4
  %idxprom28 = sext i32 %38 to i64
  %arrayidx29 = getelementptr inbounds i32, ptr %arrayidx27, i64 %idxprom28
  %39 = load i32, ptr %arrayidx29, align 4
  %add30 = add nsw i32 %34, %39
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %29, %cond.true ], [ %add30, %cond.false ]
  %40 = load ptr, ptr %d.addr, align 8
  %41 = load i32, ptr %i, align 4
  %idxprom31 = sext i32 %41 to i64
  %42 = mul nsw i64 %idxprom31, %3
  %arrayidx32 = getelementptr inbounds i32, ptr %40, i64 %42
  %43 = load i32, ptr %j, align 4
  %idxprom33 = sext i32 %43 to i64
  %arrayidx34 = getelementptr inbounds i32, ptr %arrayidx32, i64 %idxprom33
  store i32 %cond, ptr %arrayidx34, align 4
  br label %for.inc

for.inc:                                          ; preds = %cond.end
  %44 = load i32, ptr %j, align 4
  %inc = add nsw i32 %44, 1
  store i32 %inc, ptr %j, align 4
  br label %for.cond4, !llvm.loop !17

for.end:                                          ; preds = %for.cond4
  br label %for.inc35

for.inc35:                                        ; preds = %for.end
  %45 = load i32, ptr %i, align 4
  %inc36 = add nsw i32 %45, 1
  store i32 %inc36, ptr %i, align 4
  br label %for.cond1, !llvm.loop !18

for.end37:                                        ; preds = %for.cond1
  br label %for.inc38

for.inc38:                                        ; preds = %for.end37
  %46 = load i32, ptr %k, align 4
  %inc39 = add nsw i32 %46, 1
  store i32 %inc39, ptr %k, align 4
  br label %for.cond, !llvm.loop !19

for.end40:                                        ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @table(i32 noundef %n, i32 noundef %m, ptr noalias noundef %t, ptr noalias noundef %a) #0 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %t.addr = alloca ptr, align 8
  %a.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store i32 %m, ptr %m.addr, align 4
  store ptr %t, ptr %t.addr, align 8
  store ptr %a, ptr %a.addr, align 8
  store i32 1, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc20, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp sle i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end22

for.body:                                         ; preds = %for.cond
  store i32 1, ptr %j, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %j, align 4
  %3 = load i32, ptr %m.addr, align 4
  %cmp2 = icmp sle i32 %2, %3
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %4 = load ptr, ptr %t.addr, align 8
  %5 = load i32, ptr %i, align 4
  %sub = sub nsw i32 %5, 1
  %6 = load i32, ptr %m.addr, align 4
  %add = add nsw i32 %6, 1
  %mul = mul nsw i32 %sub, %add
  %7 = load i32, ptr %j, align 4
  %add4 = add nsw i32 %mul, %7
  %idxprom = sext i32 %add4 to i64
  %arrayidx = getelementptr inbounds i32, ptr %4, i64 %idxprom
  %8 = load i32, ptr %arrayidx, align 4
  %9 = load ptr, ptr %t.addr, align 8
  %10 = load i32, ptr %i, align 4
  %11 = load i32, ptr %m.addr, align 4
  %add5 = add nsw i32 %11, 1
  %mul6 = mul nsw i32 %10, %add5
  %12 = load i32, ptr %j, align 4
  %add7 = add nsw i32 %mul6, %12
  %sub8 = sub nsw i32 %add7, 1
  %idxprom9 = sext i32 %sub8 to i64
  %arrayidx10 = getelementptr inbounds i32, ptr %9, i64 %idxprom9
  %13 = load i32, ptr %arrayidx10, align 4
  %add11 = add nsw i32 %8, %13
  %14 = load ptr, ptr %a.addr, align 8
  %15 = load i32, ptr %i, align 4
  %idxprom12 = sext i32 %15 to i64
  %arrayidx13 = getelementptr inbounds i8, ptr %14, i64 %idxprom12
  %16 = load i8, ptr %arrayidx13, align 1
  %conv = sext i8 %16 to i32
  %add14 = add nsw i32 %add11, %conv
  %17 = load ptr, ptr %t.addr, align 8
  %18 = load i32, ptr %i, align 4
  %19 = load i32, ptr %m.addr, align 4
  %add15 = add nsw i32 %19, 1
  %mul16 = mul nsw i32 %18, %add15
  %20 = load i32, ptr %j, align 4
  %add17 = add nsw i32 %mul16, %20
  %idxprom18 = sext i32 %add17 to i64
  %arrayidx19 = getelementptr inbounds i32, ptr %17, i64 %idxprom18
  store i32 %add14, ptr %arrayidx19, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %21 = load i32, ptr %j, align 4
  %inc = add nsw i32 %21, 1
  store i32 %inc, ptr %j, align 4
  br label %for.cond1, !llvm.loop !20

for.end:                                          ; preds = %for.cond1
  br label %for.inc20

for.inc20:                                        ; preds = %for.end
  %22 = load i32, ptr %i, align 4
  %inc21 = add nsw i32 %22, 1
  store i32 %inc21, ptr %i, align 4
  br label %for.cond, !llvm.loop !21

for.end22:                                        ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @padded_rows(i32 noundef %n, i32 noundef %m, ptr noundef %a) #0 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store i32 %m, ptr %m.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc6, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end8

for.body:                                         ; preds = %for.cond
  store i32 0, ptr %j, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %j, align 4
  %3 = load i32, ptr %m.addr, align 4
  %cmp2 = icmp sle i32 %2, %3
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %4 = load ptr, ptr %a.addr, align 8
  %5 = load i32, ptr %i, align 4
  %6 = load i32, ptr %m.addr, align 4
  %add = add nsw i32 %6, 1
  %mul = mul nsw i32 %5, %add
  %7 = load i32, ptr %j, align 4
  %add4 = add nsw i32 %mul, %7
  %idxprom = sext i32 %add4 to i64
  %arrayidx = getelementptr inbounds float, ptr %4, i64 %idxprom
  %8 = load float, ptr %arrayidx, align 4
  %add5 = fadd float %8, 1.000000e+00
  store float %add5, ptr %arrayidx, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %9 = load i32, ptr %j, align 4
  %inc = add nsw i32 %9, 1
  store i32 %inc, ptr %j, align 4
  br label %for.cond1, !llvm.loop !22

for.end:                                          ; preds = %for.cond1
  br label %for.inc6

for.inc6:                                         ; preds = %for.end
  %10 = load i32, ptr %i, align 4
  %inc7 = add nsw i32 %10, 1
  store i32 %inc7, ptr %i, align 4
  br label %for.cond, !llvm.loop !23

for.end8:                                         ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @overlapping_rows(i32 noundef %n, ptr noundef %a) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc5, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end7

for.body:                                         ; preds = %for.cond
  store i32 0, ptr %j, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %j, align 4
  %3 = load i32, ptr %n.addr, align 4
  %cmp2 = icmp sle i32 %2, %3
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %4 = load i32, ptr %i, align 4
  %5 = load i32, ptr %j, align 4
  %add = add nsw i32 %4, %5
  %conv = sitofp i32 %add to float
  %6 = load ptr, ptr %a.addr, align 8
  %7 = load i32, ptr %i, align 4
  %8 = load i32, ptr %n.addr, align 4
  %mul = mul nsw i32 %7, %8
  %9 = load i32, ptr %j, align 4
  %add4 = add nsw i32 %mul, %9
  %idxprom = sext i32 %add4 to i64
  %arrayidx = getelementptr inbounds float, ptr %6, i64 %idxprom
  store float %conv, ptr %arrayidx, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %10 = load i32, ptr %j, align 4
  %inc = add nsw i32 %10, 1
  store i32 %inc, ptr %j, align 4
  br label %for.cond1, !llvm.loop !24

for.end:                                          ; preds = %for.cond1
  br label %for.inc5

for.inc5:                                         ; preds = %for.end
  %11 = load i32, ptr %i, align 4
  %inc6 = add nsw i32 %11, 1
  store i32 %inc6, ptr %i, align 4
  br label %for.cond, !llvm.loop !25

for.end7:                                         ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @cube(i32 noundef %n, i32 noundef %m, i32 noundef %p, ptr noalias noundef %a, ptr noalias noundef %b) #0 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %p.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  %k = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store i32 %m, ptr %m.addr, align 4
  store i32 %p, ptr %p.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store ptr %b, ptr %b.addr, align 8
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc19, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end21

for.body:                                         ; preds = %for.cond
  store i32 0, ptr %j, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc16, %for.body
  %2 = load i32, ptr %j, align 4
  %3 = load i32, ptr %m.addr, align 4
  %cmp2 = icmp slt i32 %2, %3
  br i1 %cmp2, label %for.body3, label %for.end18

for.body3:                                        ; preds = %for.cond1
  store i32 0, ptr %k, align 4
  br label %for.cond4

for.cond4:                                        ; preds = %for.inc, %for.body3
  %4 = load i32, ptr %k, align 4
  %5 = load i32, ptr %p.addr, align 4
  %cmp5 = icmp slt i32 %4, %5
  br i1 %cmp5, label %for.body6, label %for.end

for.body6:                                        ; preds = %for.cond4
  %6 = load ptr, ptr %b.addr, align 8
  %7 = load i32, ptr %k, align 4
  %8 = load i32, ptr %m.addr, align 4
  %mul = mul nsw i32 %7, %8
  %9 = load i32, ptr %j, align 4
  %add = add nsw i32 %mul, %9
  %10 = load i32, ptr %n.addr, align 4
  %mul7 = mul nsw i32 %add, %10
  %11 = load i32, ptr %i, align 4
  %add8 = add nsw i32 %mul7, %11
  %idxprom = sext i32 %add8 to i64
  %arrayidx = getelementptr inbounds float, ptr %6, i64 %idxprom
  %12 = load float, ptr %arrayidx, align 4
  %add9 = fadd float %12, 1.000000e+00
  %13 = load ptr, ptr %a.addr, align 8
  %14 = load i32, ptr %i, align 4
  %15 = load i32, ptr %m.addr, align 4
  %mul10 = mul nsw i32 %14, %15
  %16 = load i32, ptr %j, align 4
  %add11 = add nsw i32 %mul10, %16
  %17 = load i32, ptr %p.addr, align 4
  %mul12 = mul nsw i32 %add11, %17
  %18 = load i32, ptr %k, align 4
  %add13 = add nsw i32 %mul12, %18
  %idxprom14 = sext i32 %add13 to i64
  %arrayidx15 = getelementptr inbounds float, ptr %13, i64 %idxprom14
  store float %add9, ptr %arrayidx15, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body6
  %19 = load i32, ptr %k, align 4
  %inc = add nsw i32 %19, 1
  store i32 %inc, ptr %k, align 4
  br label %for.cond4, !llvm.loop !26

for.end:                                          ; preds = %for.cond4
  br label %for.inc16

for.inc16:                                        ; preds = %for.end
  %20 = load i32, ptr %j, align 4
  %inc17 = add nsw i32 %20, 1
  store i32 %inc17, ptr %j, align 4
  br label %for.cond1, !llvm.loop !27

for.end18:                                        ; preds = %for.cond1
  br label %for.inc19

for.inc19:                                        ; preds = %for.end18
  %21 = load i32, ptr %i, align 4
  %inc20 = add nsw i32 %21, 1
  store i32 %inc20, ptr %i, align 4
  br label %for.cond, !llvm.loop !28

for.end21:                                        ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @heat(i32 noundef %steps, i32 noundef %n) #0 {
entry:
  %steps.addr = alloca i32, align 4
  %n.addr = alloca i32, align 4
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  %k = alloca i32, align 4
  %i68 = alloca i32, align 4
  %j73 = alloca i32, align 4
  %k78 = alloca i32, align 4
  store i32 %steps, ptr %steps.addr, align 4
  store i32 %n, ptr %n.addr, align 4
  store i32 0, ptr %t, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc145, %entry
  %0 = load i32, ptr %t, align 4
  %1 = load i32, ptr %steps.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end147

for.body:                                         ; preds = %for.cond
  store i32 1, ptr %i, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc65, %for.body
  %2 = load i32, ptr %i, align 4
  %3 = load i32, ptr %n.addr, align 4
  %sub = sub nsw i32 %3, 1
  %cmp2 = icmp slt i32 %2, %sub
  br i1 %cmp2, label %for.body3, label %for.end67

for.body3:                                        ; preds = %for.cond1
  store i32 1, ptr %j, align 4
  br label %for.cond4

for.cond4:                                        ; preds = %for.inc62, %for.body3
  %4 = load i32, ptr %j, align 4
  %5 = load i32, ptr %n.addr, align 4
  %sub5 = sub nsw i32 %5, 1
  %cmp6 = icmp slt i32 %4, %sub5
  br i1 %cmp6, label %for.body7, label %for.end64

for.body7:                                        ; preds = %for.cond4
  store i32 1, ptr %k, align 4
  br label %for.cond8

for.cond8:                                        ; preds = %for.inc, %for.body7
  %6 = load i32, ptr %k, align 4
  %7 = load i32, ptr %n.addr, align 4
  %sub9 = sub nsw i32 %7, 1
  %cmp10 = icmp slt i32 %6, %sub9
  br i1 %cmp10, label %for.body11, label %for.end

for.body11:                                       ; preds = %for.cond8
  %8 = load i32, ptr %i, align 4
  %add = add nsw i32 %8, 1
  %idxprom = sext i32 %add to i64
  %arrayidx = getelementptr inbounds [32 x [32 x [32 x float]]], ptr @U, i64 0, i64 %idxprom
  %9 = load i32, ptr %j, align 4
  %idxprom12 = sext i32 %9 to i64
  %arrayidx13 = getelementptr inbounds [32 x [32 x float]], ptr %arrayidx, i64 0, i64 %idxprom12
  %10 = load i32, ptr %k, align 4
  %idxprom14 = sext i32 %10 to i64
  %arrayidx15 = getelementptr inbounds [32 x float], ptr %arrayidx13, i64 0, i64 %idxprom14
  %11 = load float, ptr %arrayidx15, align 4
  %12 = load i32, ptr %i, align 4
  %sub16 = sub nsw i32 %12, 1
  %idxprom17 = sext i32 %sub16 to i64
  %arrayidx18 = getelementptr inbounds [32 x [32 x [32 x float]]], ptr @U, i64 0, i64 %idxprom17
  %13 = load i32, ptr %j, align 4
  %idxprom19 = sext i32 %13 to i64
  %arrayidx20 = getelementptr inbounds [32 x [32 x float]], ptr %arrayidx18, i64 0, i64 %idxprom19
  %14 = load i32, ptr %k, align 4
  %idxprom21 = sext i32 %14 to i64
  %arrayidx22 = getelementptr inbounds [32 x float], ptr %arrayidx20, i64 0, i64 %idxprom21
  %15 = load float, ptr %arrayidx22, align 4
  %add23 = fadd float %11, %15
  %16 = load i32, ptr %i, align 4
  %idxprom24 = sext i32 %16 to i64
  %arrayidx25 = getelementptr inbounds [32 x [32 x [32 x float]]], ptr @U, i64 0, i64 %idxprom24
  %17 = load i32, ptr %j, align 4
  %add26 = add nsw i32 %17, 1
  %idxprom27 = sext i32 %add26 to i64
  %arrayidx28 = getelementptr inbounds [32 x [32 x float]], ptr %arrayidx25, i64 0, i64 %idxprom27
  %18 = load i32, ptr %k, align 4
  %idxprom29 = sext i32 %18 to i64
  %arrayidx30 = getelementptr inbounds [32 x float], ptr %arrayidx28, i64 0, i64 %idxprom29
  %19 = load float, ptr %arrayidx30, align 4
  %add31 = fadd float %add23, %19
  %20 = load i32, ptr %i, align 4
  %idxprom32 = sext i32 %20 to i64
  %arrayidx33 = getelementptr inbounds [32 x [32 x [32 x float]]], ptr @U, i64 0, i64 %idxprom32
  %21 = load i32, ptr %j, align 4
  %sub34 = sub nsw i32 %21, 1
  %idxprom35 = sext i32 %sub34 to i64
  %arrayidx36 = getelementptr inbounds [32 x [32 x float]], ptr %arrayidx33, i64 0, i64 %idxprom35
  %22 = load i32, ptr %k, align 4
  %idxprom37 = sext i32 %22 to i64
  %arrayidx38 = getelementptr inbounds [32 x float], ptr %arrayidx36, i64 0, i64 %idxprom37
  %23 = load float, ptr %arrayidx38, align 4
  %add39 = fadd float %add31, %23
  %24 = load i32, ptr %i, align 4
  %idxprom40 = sext i32 %24 to i64
  %arrayidx41 = getelementptr inbounds [32 x [32 x [32 x float]]], ptr @U, i64 0, i64 %idxprom40
  %25 = load i32, ptr %j, align 4
  %idxprom42 = sext i32 %25 to i64
  %arrayidx43 = getelementptr inbounds [32 x [32 x float]], ptr %arrayidx41, i64 0, i64 %idxprom42
  %26 = load i32, ptr %k, align 4
  %add44 = add nsw i32 %26, 1
  %idxprom45 = sext i32 %add44 to i64
  %arrayidx46 = getelementptr inbounds [32 x float], ptr %arrayidx43, i64 0, i64 %idxprom45
  %27 = load float, ptr %arrayidx46, align 4
  %add47 = fadd float %add39, %27
  %28 = load i32, ptr %i, align 4
  %idxprom48 = sext i32 %28 to i64
  %arrayidx49 = getelementptr inbounds [32 x [32 x [32 x float]]], ptr @U, i64 0, i64 %idxprom48
  %29 = load i32, ptr %j, align 4
  %idxprom50 = sext i32 %29 to i64
  %arrayidx51 = getelementptr inbounds [32 x [32 x float]], ptr %arrayidx49, i64 0, i64 %idxprom50
  %30 = load i32, ptr %k, align 4
  %sub52 = sub nsw i32 %30, 1
  %idxprom53 = sext i32 %sub52 to i64
  %arrayidx54 = getelementptr inbounds [32 x float], ptr %arrayidx51, i64 0, i64 %idxprom53
  %31 = load float, ptr %arrayidx54, align 4
  %add55 = fadd float %add47, %31
  %32 = load i32, ptr %i, align 4
  %idxprom56 = sext i32 %32 to i64
  %arrayidx57 = getelementptr inbounds [32 x [32 x [32 x float]]], ptr @V, i64 0, i64 %idxprom56
  %33 = load i32, ptr %j, align 4
  %idxprom58 = sext i32 %33 to i64
  %arrayidx59 = getelementptr inbounds [32 x [32 x float]], ptr %arrayidx57, i64 0, i64 %idxprom58
  %34 = load i32, ptr %k, align 4
  %idxprom60 = sext i32 %34 to i64
  %arrayidx61 = getelementptr inbounds [32 x float], ptr %arrayidx59, i64 0, i64 %idxprom60
  store float %add55, ptr %arrayidx61, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body11
  %35 = load i32, ptr %k, align 4
  %inc = add nsw i32 %35, 1
  store i32 %inc, ptr %k, align 4
  br label %for.cond8, !llvm.loop !29

for.end:                                          ; preds = %for.cond8
  br label %for.inc62

for.inc62:                                        ; preds = %for.end
  %36 = load i32, ptr %j, align 4
  %inc63 = add nsw i32 %36, 1
  store i32 %inc63, ptr %j, align 4
  br label %for.cond4, !llvm.loop !30

for.end64:                                        ; preds = %for.cond4
  br label %for.inc65

for.inc65:                                        ; preds = %for.end64
  %37 = load i32, ptr %i, align 4
  %inc66 = add nsw i32 %37, 1
  store i32 %inc66, ptr %i, align 4
  br label %for.cond1, !llvm.loop !31

for.end67:                                        ; preds = %for.cond1
  store i32 1, ptr %i68, align 4
  br label %for.cond69

for.cond69:                                       ; preds = %for.inc142, %for.end67
  %38 = load i32, ptr %i68, align 4
  %39 = load i32, ptr %n.addr, align 4
  %sub70 = sub nsw i32 %39, 1
  %cmp71 = icmp slt i32 %38, %sub70
  br i1 %cmp71, label %for.body72, label %for.end144

for.body72:                                       ; preds = %for.cond69
  store i32 1, ptr %j73, align 4
  br label %for.cond74

for.cond74:                                       ; preds = %for.inc139, %for.body72
  %40 = load i32, ptr %j73, align 4
  %41 = load i32, ptr %n.addr, align 4
  %sub75 = sub nsw i32 %41, 1
  %cmp76 = icmp slt i32 %40, %sub75
  br i1 %cmp76, label %for.body77, label %for.end141

for.body77:                                       ; preds = %for.cond74
  store i32 1, ptr %k78, align 4
  br label %for.cond79

for.cond79:                                       ; preds = %for.inc136, %for.body77
  %42 = load i32, ptr %k78, align 4
  %43 = load i32, ptr %n.addr, align 4
  %sub80 = sub nsw i32 %43, 1
  %cmp81 = icmp slt i32 %42, %sub80
  br i1 %cmp81, label %for.body82, label %for.end138

for.body82:                                       ; preds = %for.cond79
  %44 = load i32, ptr %i68, align 4
  %add83 = add nsw i32 %44, 1
  %idxprom84 = sext i32 %add83 to i64
  %arrayidx85 = getelementptr inbounds [32 x [32 x [32 x float]]], ptr @V, i64 0, i64 %idxprom84
  %45 = load i32, ptr %j73, align 4
  %idxprom86 = sext i32 %45 to i64
  %arrayidx87 = getelementptr inbounds [32 x [32 x float]], ptr %arrayidx85, i64 0, i64 %idxprom86
  %46 = load i32, ptr %k78, align 4
  %idxprom88 = sext i32 %46 to i64
  %arrayidx89 = getelementptr inbounds [32 x float], ptr %arrayidx87, i64 0, i64 %idxprom88
  %47 = load float, ptr %arrayidx89, align 4
  %48 = load i32, ptr %i68, align 4
  %sub90 = sub nsw i32 %48, 1
  %idxprom91 = sext i32 %sub90 to i64
  %arrayidx92 = getelementptr inbounds [32 x [32 x [32 x float]]], ptr @V, i64 0, i64 %idxprom91
  %49 = load i32, ptr %j73, align 4
  %idxprom93 = sext i32 %49 to i64
  %arrayidx94 = getelementptr inbounds [32 x [32 x float]], ptr %arrayidx92, i64 0, i64 %idxprom93
  %50 = load i32, ptr %k78, align 4
  %idxprom95 = sext i32 %50 to i64
  %arrayidx96 = getelementptr inbounds [32 x float], ptr %arrayidx94, i64 0, i64 %idxprom95
  %51 = load float, ptr %arrayidx96, align 4
  %add97 = fadd float %47, %51
  %52 = load i32, ptr %i68, align 4
  %idxprom98 = sext i32 %52 to i64
  %arrayidx99 = getelementptr inbounds [32 x [32 x [32 x float]]], ptr @V, i64 0, i64 %idxprom98
  %53 = load i32, ptr %j73, align 4
  %add100 = add nsw i32 %53, 1
  %idxprom101 = sext i32 %add100 to i64
  %arrayidx102 = getelementptr inbounds [32 x [32 x float]], ptr %arrayidx99, i64 0, i64 %idxprom101
  %54 = load i32, ptr %k78, align 4
  %idxprom103 = sext i32 %54 to i64
  %arrayidx104 = getelementptr inbounds [32 x float], ptr %arrayidx102, i64 0, i64 %idxprom103
  %55 = load float, ptr %arrayidx104, align 4
  %add105 = fadd float %add97, %55
  %56 = load i32, ptr %i68, align 4
  %idxprom106 = sext i32 %56 to i64
  %arrayidx107 = getelementptr inbounds [32 x [32 x [32 x float]]], ptr @V, i64 0, i64 %idxprom106
  %57 = load i32, ptr %j73, align 4
  %sub108 = sub nsw i32 %57, 1
  %idxprom109 = sext i32 %sub108 to i64
  %arrayidx110 = getelementptr inbounds [32 x [32 x float]], ptr %arrayidx107, i64 0, i64 %idxprom109
  %58 = load i32, ptr %k78, align 4
  %idxprom111 = sext i32 %58 to i64
  %arrayidx112 = getelementptr inbounds [32 x float], ptr %arrayidx110, i64 0, i64 %idxprom111
  %59 = load float, ptr %arrayidx112, align 4
  %add113 = fadd float %add105, %59
  %60 = load i32, ptr %i68, align 4
  %idxprom114 = sext i32 %60 to i64
  %arrayidx115 = getelementptr inbounds [32 x [32 x [32 x float]]], ptr @V, i64 0, i64 %idxprom114
  %61 = load i32, ptr %j73, align 4
  %idxprom116 = sext i32 %61 to i64
  %arrayidx117 = getelementptr inbounds [32 x [32 x float]], ptr %arrayidx115, i64 0, i64 %idxprom116
  %62 = load i32, ptr %k78, align 4
  %add118 = add nsw i32 %62, 1
  %idxprom119 = sext i32 %add118 to i64
  %arrayidx120 = getelementptr inbounds [32 x float], ptr %arrayidx117, i64 0, i64 %idxprom119
  %63 = load float, ptr %arrayidx120, align 4
  %add121 = fadd float %add113, %63
  %64 = load i32, ptr %i68, align 4
  %idxprom122 = sext i32 %64 to i64
  %arrayidx123 = getelementptr inbounds [32 x [32 x [32 x float]]], ptr @V, i64 0, i64 %idxprom122
  %65 = load i32, ptr %j73, align 4
  %idxprom124 = sext i32 %65 to i64
  %arrayidx125 = getelementptr inbounds [32 x [32 x float]], ptr %arrayidx123, i64 0, i64 %idxprom124
  %66 = load i32, ptr %k78, align 4
  %sub126 = sub nsw i32 %66, 1
  %idxprom127 = sext i32 %sub126 to i64
  %arrayidx128 = getelementptr inbounds [32 x float], ptr %arrayidx125, i64 0, i64 %idxprom127
  %67 = load float, ptr %arrayidx128, align 4
  %add129 = fadd float %add121, %67
  %68 = load i32, ptr %i68, align 4
  %idxprom130 = sext i32 %68 to i64
  %arrayidx131 = getelementptr inbounds [32 x [32 x [32 x float]]], ptr @U, i64 0, i64 %idxprom130
  %69 = load i32, ptr %j73, align 4
  %idxprom132 = sext i32 %69 to i64
  %arrayidx133 = getelementptr inbounds [32 x [32 x float]], ptr %arrayidx131, i64 0, i64 %idxprom132
  %70 = load i32, ptr %k78, align 4
  %idxprom134 = sext i32 %70 to i64
  %arrayidx135 = getelementptr inbounds [32 x float], ptr %arrayidx133, i64 0, i64 %idxprom134
  store float %add129, ptr %arrayidx135, align 4
  br label %for.inc136

for.inc136:                                       ; preds = %for.body82
  %71 = load i32, ptr %k78, align 4
  %inc137 = add nsw i32 %71, 1
  store i32 %inc137, ptr %k78, align 4
  br label %for.cond79, !llvm.loop !32

for.end138:                                       ; preds = %for.cond79
  br label %for.inc139

for.inc139:                                       ; preds = %for.end138
  %72 = load i32, ptr %j73, align 4
  %inc140 = add nsw i32 %72, 1
  store i32 %inc140, ptr %j73, align 4
  br label %for.cond74, !llvm.loop !33

for.end141:                                       ; preds = %for.cond74
  br label %for.inc142

for.inc142:                                       ; preds = %for.end141
  %73 = load i32, ptr %i68, align 4
  %inc143 = add nsw i32 %73, 1
  store i32 %inc143, ptr %i68, align 4
  br label %for.cond69, !llvm.loop !34

for.end144:                                       ; preds = %for.cond69
  br label %for.inc145

for.inc145:                                       ; preds = %for.end144
  %74 = load i32, ptr %t, align 4
  %inc146 = add nsw i32 %74, 1
  store i32 %inc146, ptr %t, align 4
  br label %for.cond, !llvm.loop !35

for.end147:                                       ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @backwards(i32 noundef %n, i32 noundef %m) #0 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store i32 %m, ptr %m.addr, align 4
  %0 = load i32, ptr %n.addr, align 4
  %sub = sub nsw i32 %0, 1
  store i32 %sub, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc7, %entry
  %1 = load i32, ptr %i, align 4
  %cmp = icmp sge i32 %1, 0
  br i1 %cmp, label %for.body, label %for.end9

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %m.addr, align 4
  %sub1 = sub nsw i32 %2, 1
  store i32 %sub1, ptr %j, align 4
  br label %for.cond2

for.cond2:                                        ; preds = %for.inc, %for.body
  %3 = load i32, ptr %j, align 4
  %cmp3 = icmp sge i32 %3, 0
  br i1 %cmp3, label %for.body4, label %for.end

for.body4:                                        ; preds = %for.cond2
  %4 = load i32, ptr %i, align 4
  %idxprom = sext i32 %4 to i64
  %arrayidx = getelementptr inbounds [64 x [48 x float]], ptr @T, i64 0, i64 %idxprom
  %5 = load i32, ptr %j, align 4
  %idxprom5 = sext i32 %5 to i64
  %arrayidx6 = getelementptr inbounds [48 x float], ptr %arrayidx, i64 0, i64 %idxprom5
  %6 = load float, ptr %arrayidx6, align 4
  %mul = fmul float %6, 2.000000e+00
  store float %mul, ptr %arrayidx6, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body4
  %7 = load i32, ptr %j, align 4
  %dec = add nsw i32 %7, -1
  store i32 %dec, ptr %j, align 4
  br label %for.cond2, !llvm.loop !36

for.end:                                          ; preds = %for.cond2
  br label %for.inc7

for.inc7:                                         ; preds = %for.end
  %8 = load i32, ptr %i, align 4
  %dec8 = add nsw i32 %8, -1
  store i32 %dec8, ptr %i, align 4
  br label %for.cond, !llvm.loop !37

for.end9:                                         ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @column_sums(i32 noundef %n, i32 noundef %m, ptr noalias noundef %a, ptr noalias noundef %s) #0 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %s.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store i32 %m, ptr %m.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store ptr %s, ptr %s.addr, align 8
  %0 = load i32, ptr %n.addr, align 4
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %m.addr, align 4
  %3 = zext i32 %2 to i64
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc8, %entry
  %4 = load i32, ptr %i, align 4
  %5 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %4, %5
  br i1 %cmp, label %for.body, label %for.end10

for.body:                                         ; preds = %for.cond
  store i32 0, ptr %j, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %6 = load i32, ptr %j, align 4
  %7 = load i32, ptr %m.addr, align 4
  %cmp2 = icmp slt i32 %6, %7
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %8 = load ptr, ptr %a.addr, align 8
  %9 = load i32, ptr %i, align 4
  %idxprom = sext i32 %9 to i64
  %10 = mul nsw i64 %idxprom, %3
  %arrayidx = getelementptr inbounds double, ptr %8, i64 %10
  %11 = load i32, ptr %j, align 4
  %idxprom4 = sext i32 %11 to i64
  %arrayidx5 = getelementptr inbounds double, ptr %arrayidx, i64 %idxprom4
  %12 = load double, ptr %arrayidx5, align 8
  %13 = load ptr, ptr %s.addr, align 8
  %14 = load i32, ptr %j, align 4
  %idxprom6 = sext i32 %14 to i64
  %arrayidx7 = getelementptr inbounds double, ptr %13, i64 %idxprom6
  %15 = load double, ptr %arrayidx7, align 8
  %add = fadd double %15, %12
  store double %add, ptr %arrayidx7, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %16 = load i32, ptr %j, align 4
  %inc = add nsw i32 %16, 1
  store i32 %inc, ptr %j, align 4
  br label %for.cond1, !llvm.loop !38

for.end:                                          ; preds = %for.cond1
  br label %for.inc8

for.inc8:                                         ; preds = %for.end
  %17 = load i32, ptr %i, align 4
  %inc9 = add nsw i32 %17, 1
  store i32 %inc9, ptr %i, align 4
  br label %for.cond, !llvm.loop !39

for.end10:                                        ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i64 @total(i32 noundef %n, i32 noundef %m, ptr noundef %a) #0 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %s = alloca i64, align 8
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store i32 %m, ptr %m.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store i64 0, ptr %s, align 8
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc5, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end7

for.body:                                         ; preds = %for.cond
  store i32 0, ptr %j, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %j, align 4
  %3 = load i32, ptr %m.addr, align 4
  %cmp2 = icmp slt i32 %2, %3
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %4 = load ptr, ptr %a.addr, align 8
  %5 = load i32, ptr %i, align 4
  %6 = load i32, ptr %m.addr, align 4
  %mul = mul nsw i32 %5, %6
  %7 = load i32, ptr %j, align 4
  %add = add nsw i32 %mul, %7
  %idxprom = sext i32 %add to i64
  %arrayidx = getelementptr inbounds i32, ptr %4, i64 %idxprom
  %8 = load i32, ptr %arrayidx, align 4
  %conv = sext i32 %8 to i64
  %9 = load i64, ptr %s, align 8
  %add4 = add nsw i64 %9, %conv
  store i64 %add4, ptr %s, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %10 = load i32, ptr %j, align 4
  %inc = add nsw i32 %10, 1
  store i32 %inc, ptr %j, align 4
  br label %for.cond1, !llvm.loop !40

for.end:                                          ; preds = %for.cond1
  br label %for.inc5

for.inc5:                                         ; preds = %for.end
  %11 = load i32, ptr %i, align 4
  %inc6 = add nsw i32 %11, 1
  store i32 %inc6, ptr %i, align 4
  br label %for.cond, !llvm.loop !41

for.end7:                                         ; preds = %for.cond
  %12 = load i64, ptr %s, align 8
  ret i64 %12
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @into_pointer(i32 noundef %n, ptr noundef %a, ptr noundef %s) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %s.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store ptr %s, ptr %s.addr, align 8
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
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %idxprom
  %4 = load double, ptr %arrayidx, align 8
  %5 = load ptr, ptr %s.addr, align 8
  %6 = load double, ptr %5, align 8
  %add = fadd double %6, %4
  store double %add, ptr %5, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %7 = load i32, ptr %i, align 4
  %inc = add nsw i32 %7, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !42

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @into_struct(i32 noundef %n, ptr noundef %a, ptr noundef %s) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %s.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store ptr %s, ptr %s.addr, align 8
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
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %idxprom
  %4 = load double, ptr %arrayidx, align 8
  %cmp1 = fcmp ogt double %4, 0.000000e+00
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %5 = load ptr, ptr %s.addr, align 8
  %count = getelementptr inbounds nuw %struct.stats, ptr %5, i32 0, i32 0
  %6 = load i64, ptr %count, align 8
  %inc = add nsw i64 %6, 1
  store i64 %inc, ptr %count, align 8
  %7 = load ptr, ptr %a.addr, align 8
  %8 = load i32, ptr %i, align 4
  %idxprom2 = sext i32 %8 to i64
  %arrayidx3 = getelementptr inbounds double, ptr %7, i64 %idxprom2
  %9 = load double, ptr %arrayidx3, align 8
  %10 = load ptr, ptr %s.addr, align 8
  %sum = getelementptr inbounds nuw %struct.stats, ptr %10, i32 0, i32 1
  %11 = load double, ptr %sum, align 8
  %add = fadd double %11, %9
  store double %add, ptr %sum, align 8
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %12 = load i32, ptr %i, align 4
  %inc4 = add nsw i32 %12, 1
  store i32 %inc4, ptr %i, align 4
  br label %for.cond, !llvm.loop !43

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local float @least(i32 noundef %n, ptr noundef %a) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %m = alloca float, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  %0 = load ptr, ptr %a.addr, align 8
  %arrayidx = getelementptr inbounds float, ptr %0, i64 0
  %1 = load float, ptr %arrayidx, align 4
  store float %1, ptr %m, align 4
  store i32 1, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %2 = load i32, ptr %i, align 4
  %3 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %2, %3
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %4 = load ptr, ptr %a.addr, align 8
  %5 = load i32, ptr %i, align 4
  %idxprom = sext i32 %5 to i64
  %arrayidx1 = getelementptr inbounds float, ptr %4, i64 %idxprom
  %6 = load float, ptr %arrayidx1, align 4
  %7 = load float, ptr %m, align 4
  %cmp2 = fcmp olt float %6, %7
  br i1 %cmp2, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %8 = load ptr, ptr %a.addr, align 8
  %9 = load i32, ptr %i, align 4
  %idxprom3 = sext i32 %9 to i64
  %arrayidx4 = getelementptr inbounds float, ptr %8, i64 %idxprom3
  %10 = load float, ptr %arrayidx4, align 4
  store float %10, ptr %m, align 4
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %11 = load i32, ptr %i, align 4
  %inc = add nsw i32 %11, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !44

for.end:                                          ; preds = %for.cond
  %12 = load float, ptr %m, align 4
  ret float %12
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @greatest_in_memory(i32 noundef %n, ptr noundef %a, ptr noundef %m) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %m.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store ptr %m, ptr %m.addr, align 8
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
  %5 = load ptr, ptr %m.addr, align 8
  %6 = load i32, ptr %5, align 4
  %cmp1 = icmp sgt i32 %4, %6
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %7 = load ptr, ptr %a.addr, align 8
  %8 = load i32, ptr %i, align 4
  %idxprom2 = sext i32 %8 to i64
  %arrayidx3 = getelementptr inbounds i32, ptr %7, i64 %idxprom2
  %9 = load i32, ptr %arrayidx3, align 4
  %10 = load ptr, ptr %m.addr, align 8
  store i32 %9, ptr %10, align 4
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %11 = load i32, ptr %i, align 4
  %inc = add nsw i32 %11, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !45

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local double @greatest_size(i32 noundef %n, ptr noundef %a) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %m = alloca double, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store double 0.000000e+00, ptr %m, align 8
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load double, ptr %m, align 8
  %3 = load ptr, ptr %a.addr, align 8
  %4 = load i32, ptr %i, align 4
  %idxprom = sext i32 %4 to i64
  %arrayidx = getelementptr inbounds double, ptr %3, i64 %idxprom
  %5 = load double, ptr %arrayidx, align 8
  %6 = call double @llvm.fabs.f64(double %5)
  %7 = call double @llvm.maxnum.f64(double %2, double %6)
  store double %7, ptr %m, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %8 = load i32, ptr %i, align 4
  %inc = add nsw i32 %8, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !46

for.end:                                          ; preds = %for.cond
  %9 = load double, ptr %m, align 8
  ret double %9
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fabs.f64(double) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.maxnum.f64(double, double) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local zeroext i8 @greatest_byte(i32 noundef %n, ptr noundef %a) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %m = alloca i8, align 1
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store i8 0, ptr %m, align 1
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
  %arrayidx = getelementptr inbounds i8, ptr %2, i64 %idxprom
  %4 = load i8, ptr %arrayidx, align 1
  %conv = zext i8 %4 to i32
  %5 = load i8, ptr %m, align 1
  %conv1 = zext i8 %5 to i32
  %cmp2 = icmp sgt i32 %conv, %conv1
  br i1 %cmp2, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %6 = load ptr, ptr %a.addr, align 8
  %7 = load i32, ptr %i, align 4
  %idxprom4 = sext i32 %7 to i64
  %arrayidx5 = getelementptr inbounds i8, ptr %6, i64 %idxprom4
  %8 = load i8, ptr %arrayidx5, align 1
  store i8 %8, ptr %m, align 1
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %9 = load i32, ptr %i, align 4
  %inc = add nsw i32 %9, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !47

for.end:                                          ; preds = %for.cond
  %10 = load i8, ptr %m, align 1
  ret i8 %10
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @position_of_greatest(i32 noundef %n, ptr noundef %a) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %at = alloca i32, align 4
  %m = alloca float, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store i32 0, ptr %at, align 4
  store float 0.000000e+00, ptr %m, align 4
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
  %5 = load float, ptr %m, align 4
  %cmp1 = fcmp ogt float %4, %5
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %6 = load ptr, ptr %a.addr, align 8
  %7 = load i32, ptr %i, align 4
  %idxprom2 = sext i32 %7 to i64
  %arrayidx3 = getelementptr inbounds float, ptr %6, i64 %idxprom2
  %8 = load float, ptr %arrayidx3, align 4
  store float %8, ptr %m, align 4
  %9 = load i32, ptr %i, align 4
  store i32 %9, ptr %at, align 4
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %10 = load i32, ptr %i, align 4
  %inc = add nsw i32 %10, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !48

for.end:                                          ; preds = %for.cond
  %11 = load i32, ptr %at, align 4
  ret i32 %11
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local zeroext i8 @parity(i32 noundef %n, ptr noundef %a) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %x = alloca i8, align 1
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store i8 0, ptr %x, align 1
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
  %arrayidx = getelementptr inbounds i8, ptr %2, i64 %idxprom
  %4 = load i8, ptr %arrayidx, align 1
  %conv = zext i8 %4 to i32
  %5 = load i8, ptr %x, align 1
  %conv1 = zext i8 %5 to i32
  %xor = xor i32 %conv1, %conv
  %conv2 = trunc i32 %xor to i8
  store i8 %conv2, ptr %x, align 1
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %6 = load i32, ptr %i, align 4
  %inc = add nsw i32 %6, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !49

for.end:                                          ; preds = %for.cond
  %7 = load i8, ptr %x, align 1
  ret i8 %7
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local double @horner(i32 noundef %n, double noundef %x, ptr noundef %c) #0 {
entry:
  %n.addr = alloca i32, align 4
  %x.addr = alloca double, align 8
  %c.addr = alloca ptr, align 8
  %r = alloca double, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store double %x, ptr %x.addr, align 8
  store ptr %c, ptr %c.addr, align 8
  store double 0.000000e+00, ptr %r, align 8
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load double, ptr %r, align 8
  %3 = load double, ptr %x.addr, align 8
  %4 = load ptr, ptr %c.addr, align 8
  %5 = load i32, ptr %i, align 4
  %idxprom = sext i32 %5 to i64
  %arrayidx = getelementptr inbounds double, ptr %4, i64 %idxprom
  %6 = load double, ptr %arrayidx, align 8
  %7 = call double @llvm.fmuladd.f64(double %2, double %3, double %6)
  store double %7, ptr %r, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %8 = load i32, ptr %i, align 4
  %inc = add nsw i32 %8, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !50

for.end:                                          ; preds = %for.cond
  %9 = load double, ptr %r, align 8
  ret double %9
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @capped_sum(i32 noundef %n, ptr noundef %a) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %s = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store i32 0, ptr %s, align 4
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %s, align 4
  %cmp1 = icmp slt i32 %2, 100
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %3 = load ptr, ptr %a.addr, align 8
  %4 = load i32, ptr %i, align 4
  %idxprom = sext i32 %4 to i64
  %arrayidx = getelementptr inbounds i32, ptr %3, i64 %idxprom
  %5 = load i32, ptr %arrayidx, align 4
  %6 = load i32, ptr %s, align 4
  %add = add nsw i32 %6, %5
  store i32 %add, ptr %s, align 4
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %7 = load i32, ptr %i, align 4
  %inc = add nsw i32 %7, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !51

for.end:                                          ; preds = %for.cond
  %8 = load i32, ptr %s, align 4
  ret i32 %8
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @compact(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %b) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %k = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store ptr %b, ptr %b.addr, align 8
  store i32 0, ptr %k, align 4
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
  %8 = load ptr, ptr %b.addr, align 8
  %9 = load i32, ptr %k, align 4
  %inc = add nsw i32 %9, 1
  store i32 %inc, ptr %k, align 4
  %idxprom4 = sext i32 %9 to i64
  %arrayidx5 = getelementptr inbounds i32, ptr %8, i64 %idxprom4
  store i32 %7, ptr %arrayidx5, align 4
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %10 = load i32, ptr %i, align 4
  %inc6 = add nsw i32 %10, 1
  store i32 %inc6, ptr %i, align 4
  br label %for.cond, !llvm.loop !52

for.end:                                          ; preds = %for.cond
  %11 = load i32, ptr %k, align 4
  ret i32 %11
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @histogram(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %h) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %h.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store ptr %h, ptr %h.addr, align 8
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %h.addr, align 8
  %3 = load ptr, ptr %a.addr, align 8
  %4 = load i32, ptr %i, align 4
  %idxprom = sext i32 %4 to i64
  %arrayidx = getelementptr inbounds i8, ptr %3, i64 %idxprom
  %5 = load i8, ptr %arrayidx, align 1
  %idxprom1 = zext i8 %5 to i64
  %arrayidx2 = getelementptr inbounds nuw i32, ptr %2, i64 %idxprom1
  %6 = load i32, ptr %arrayidx2, align 4
  %inc = add nsw i32 %6, 1
  store i32 %inc, ptr %arrayidx2, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %7 = load i32, ptr %i, align 4
  %inc3 = add nsw i32 %7, 1
  store i32 %inc3, ptr %i, align 4
  br label %for.cond, !llvm.loop !53

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @ranks(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %h, ptr noalias noundef %r) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %h.addr = alloca ptr, align 8
  %r.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store ptr %h, ptr %h.addr, align 8
  store ptr %r, ptr %r.addr, align 8
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %h.addr, align 8
  %3 = load ptr, ptr %a.addr, align 8
  %4 = load i32, ptr %i, align 4
  %idxprom = sext i32 %4 to i64
  %arrayidx = getelementptr inbounds i8, ptr %3, i64 %idxprom
  %5 = load i8, ptr %arrayidx, align 1
  %idxprom1 = zext i8 %5 to i64
  %arrayidx2 = getelementptr inbounds nuw i32, ptr %2, i64 %idxprom1
  %6 = load i32, ptr %arrayidx2, align 4
  %inc = add nsw i32 %6, 1
  store i32 %inc, ptr %arrayidx2, align 4
  %7 = load ptr, ptr %r.addr, align 8
  %8 = load i32, ptr %i, align 4
  %idxprom3 = sext i32 %8 to i64
  %arrayidx4 = getelementptr inbounds i32, ptr %7, i64 %idxprom3
  store i32 %6, ptr %arrayidx4, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %9 = load i32, ptr %i, align 4
  %inc5 = add nsw i32 %9, 1
  store i32 %inc5, ptr %i, align 4
  br label %for.cond, !llvm.loop !54

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @brighten(ptr noundef %im) #0 {
entry:
  %im.addr = alloca ptr, align 8
  %y = alloca i32, align 4
  %x = alloca i32, align 4
  store ptr %im, ptr %im.addr, align 8
  store i32 0, ptr %y, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc7, %entry
  %0 = load i32, ptr %y, align 4
  %1 = load ptr, ptr %im.addr, align 8
  %height = getelementptr inbounds nuw %struct.image, ptr %1, i32 0, i32 1
  %2 = load i32, ptr %height, align 4
  %cmp = icmp slt i32 %0, %2
  br i1 %cmp, label %for.body, label %for.end9

for.body:                                         ; preds = %for.cond
  store i32 0, ptr %x, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %3 = load i32, ptr %x, align 4
  %4 = load ptr, ptr %im.addr, align 8
  %width = getelementptr inbounds nuw %struct.image, ptr %4, i32 0, i32 0
  %5 = load i32, ptr %width, align 8
  %cmp2 = icmp slt i32 %3, %5
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %6 = load ptr, ptr %im.addr, align 8
  %pixels = getelementptr inbounds nuw %struct.image, ptr %6, i32 0, i32 2
  %7 = load ptr, ptr %pixels, align 8
  %8 = load i32, ptr %y, align 4
  %9 = load ptr, ptr %im.addr, align 8
  %width4 = getelementptr inbounds nuw %struct.image, ptr %9, i32 0, i32 0
  %10 = load i32, ptr %width4, align 8
  %mul = mul nsw i32 %8, %10
  %11 = load i32, ptr %x, align 4
  %add = add nsw i32 %mul, %11
  %idxprom = sext i32 %add to i64
  %arrayidx = getelementptr inbounds i8, ptr %7, i64 %idxprom
  %12 = load i8, ptr %arrayidx, align 1
  %conv = zext i8 %12 to i32
  %add5 = add nsw i32 %conv, 9
  %conv6 = trunc i32 %add5 to i8
  store i8 %conv6, ptr %arrayidx, align 1
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %13 = load i32, ptr %x, align 4
  %inc = add nsw i32 %13, 1
  store i32 %inc, ptr %x, align 4
  br label %for.cond1, !llvm.loop !55

for.end:                                          ; preds = %for.cond1
  br label %for.inc7

for.inc7:                                         ; preds = %for.end
  %14 = load i32, ptr %y, align 4
  %inc8 = add nsw i32 %14, 1
  store i32 %inc8, ptr %y, align 4
  br label %for.cond, !llvm.loop !56

for.end9:                                         ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @blur(i32 noundef %h, i32 noundef %w, ptr noalias noundef %in, ptr noalias noundef %out, ptr noundef %k) #0 {
entry:
  %h.addr = alloca i32, align 4
  %w.addr = alloca i32, align 4
  %in.addr = alloca ptr, align 8
  %out.addr = alloca ptr, align 8
  %k.addr = alloca ptr, align 8
  %y = alloca i32, align 4
  %x = alloca i32, align 4
  %s = alloca float, align 4
  %v = alloca i32, align 4
  %u = alloca i32, align 4
  store i32 %h, ptr %h.addr, align 4
  store i32 %w, ptr %w.addr, align 4
  store ptr %in, ptr %in.addr, align 8
  store ptr %out, ptr %out.addr, align 8
  store ptr %k, ptr %k.addr, align 8
  store i32 1, ptr %y, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc30, %entry
  %0 = load i32, ptr %y, align 4
  %add = add i32 %0, 1
  %1 = load i32, ptr %h.addr, align 4
  %cmp = icmp ult i32 %add, %1
  br i1 %cmp, label %for.body, label %for.end32

for.body:                                         ; preds = %for.cond
  store i32 1, ptr %x, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc27, %for.body
  %2 = load i32, ptr %x, align 4
  %add2 = add i32 %2, 1
  %3 = load i32, ptr %w.addr, align 4
  %cmp3 = icmp ult i32 %add2, %3
  br i1 %cmp3, label %for.body4, label %for.end29

for.body4:                                        ; preds = %for.cond1
  store float 0.000000e+00, ptr %s, align 4
  store i32 0, ptr %v, align 4
  br label %for.cond5

for.cond5:                                        ; preds = %for.inc20, %for.body4
  %4 = load i32, ptr %v, align 4
  %cmp6 = icmp ult i32 %4, 3
  br i1 %cmp6, label %for.body7, label %for.end22

for.body7:                                        ; preds = %for.cond5
  store i32 0, ptr %u, align 4
  br label %for.cond8

for.cond8:                                        ; preds = %for.inc, %for.body7
  %5 = load i32, ptr %u, align 4
  %cmp9 = icmp ult i32 %5, 3
  br i1 %cmp9, label %for.body10, label %for.end

for.body10:                                       ; preds = %for.cond8
  %6 = load ptr, ptr %k.addr, align 8
  %7 = load i32, ptr %v, align 4
  %idxprom = zext i32 %7 to i64
  %arrayidx = getelementptr inbounds nuw [3 x float], ptr %6, i64 %idxprom
  %8 = load i32, ptr %u, align 4
  %idxprom11 = zext i32 %8 to i64
  %arrayidx12 = getelementptr inbounds nuw [3 x float], ptr %arrayidx, i64 0, i64 %idxprom11
  %9 = load float, ptr %arrayidx12, align 4
  %10 = load ptr, ptr %in.addr, align 8
  %11 = load i32, ptr %y, align 4
  %12 = load i32, ptr %v, align 4
  %add13 = add i32 %11, %12
  %sub = sub i32 %add13, 1
  %13 = load i32, ptr %w.addr, align 4
  %mul = mul i32 %sub, %13
  %14 = load i32, ptr %x, align 4
  %add14 = add i32 %mul, %14
  %15 = load i32, ptr %u, align 4
  %add15 = add i32 %add14, %15
  %sub16 = sub i32 %add15, 1
  %idxprom17 = zext i32 %sub16 to i64
  %arrayidx18 = getelementptr inbounds nuw float, ptr %10, i64 %idxprom17
  %16 = load float, ptr %arrayidx18, align 4
  %17 = load float, ptr %s, align 4
  %18 = call float @llvm.fmuladd.f32(float %9, float %16, float %17)
  store float %18, ptr %s, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body10
  %19 = load i32, ptr %u, align 4
  %inc = add i32 %19, 1
  store i32 %inc, ptr %u, align 4
  br label %for.cond8, !llvm.loop !57

for.end:                                          ; preds = %for.cond8
  br label %for.inc20

for.inc20:                                        ; preds = %for.end
  %20 = load i32, ptr %v, align 4
  %inc21 = add i32 %20, 1
  store i32 %inc21, ptr %v, align 4
  br label %for.cond5, !llvm.loop !58

for.end22:                                        ; preds = %for.cond5
  %21 = load float, ptr %s, align 4
  %22 = load ptr, ptr %out.addr, align 8
  %23 = load i32, ptr %y, align 4
  %24 = load i32, ptr %w.addr, align 4
  %mul23 = mul i32 %23, %24
  %25 = load i32, ptr %x, align 4
  %add24 = add i32 %mul23, %25
  %idxprom25 = zext i32 %add24 to i64
  %arrayidx26 = getelementptr inbounds nuw float, ptr %22, i64 %idxprom25
  store float %21, ptr %arrayidx26, align 4
  br label %for.inc27

for.inc27:                                        ; preds = %for.end22
  %26 = load i32, ptr %x, align 4
  %inc28 = add i32 %26, 1
  store i32 %inc28, ptr %x, align 4
  br label %for.cond1, !llvm.loop !59

for.end29:                                        ; preds = %for.cond1
  br label %for.inc30

for.inc30:                                        ; preds = %for.end29
  %27 = load i32, ptr %y, align 4
  %inc31 = add i32 %27, 1
  store i32 %inc31, ptr %y, align 4
  br label %for.cond, !llvm.loop !60

for.end32:                                        ; preds = %for.cond
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @clear_then_add(i32 noundef %n, ptr noalias noundef %c, ptr noalias noundef %a, ptr noalias noundef %b) #0 {
entry:
  %n.addr = alloca i32, align 4
  %c.addr = alloca ptr, align 8
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %k = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %c, ptr %c.addr, align 8
  store ptr %a, ptr %a.addr, align 8
  store ptr %b, ptr %b.addr, align 8
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc23, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end25

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %c.addr, align 8
  %3 = load i32, ptr %i, align 4
  %4 = load i32, ptr %n.addr, align 4
  %mul = mul nsw i32 %3, %4
  %idx.ext = sext i32 %mul to i64
  %add.ptr = getelementptr inbounds double, ptr %2, i64 %idx.ext
  %5 = load i32, ptr %n.addr, align 4
  %conv = sext i32 %5 to i64
  %mul1 = mul i64 %conv, 8
  call void @llvm.memset.p0.i64(ptr align 8 %add.ptr, i8 0, i64 %mul1, i1 false)
  store i32 0, ptr %k, align 4
  br label %for.cond2

for.cond2:                                        ; preds = %for.inc20, %for.body
  %6 = load i32, ptr %k, align 4
  %7 = load i32, ptr %n.addr, align 4
  %cmp3 = icmp slt i32 %6, %7
  br i1 %cmp3, label %for.body5, label %for.end22

for.body5:                                        ; preds = %for.cond2
  store i32 0, ptr %j, align 4
  br label %for.cond6

for.cond6:                                        ; preds = %for.inc, %for.body5
  %8 = load i32, ptr %j, align 4
  %9 = load i32, ptr %n.addr, align 4
  %cmp7 = icmp slt i32 %8, %9
  br i1 %cmp7, label %for.body9, label %for.end

for.body9:                                        ; preds = %for.cond6
  %10 = load ptr, ptr %a.addr, align 8
  %11 = load i32, ptr %i, align 4
  %12 = load i32, ptr %n.addr, align 4
  %mul10 = mul nsw i32 %11, %12
  %13 = load i32, ptr %k, align 4
  %add = add nsw i32 %mul10, %13
  %idxprom = sext i32 %add to i64
  %arrayidx = getelementptr inbounds double, ptr %10, i64 %idxprom
  %14 = load double, ptr %arrayidx, align 8
  %15 = load ptr, ptr %b.addr, align 8
  %16 = load i32, ptr %k, align 4
  %17 = load i32, ptr %n.addr, align 4
  %mul11 = mul nsw i32 %16, %17
  %18 = load i32, ptr %j, align 4
  %add12 = add nsw i32 %mul11, %18
  %idxprom13 = sext i32 %add12 to i64
  %arrayidx14 = getelementptr inbounds double, ptr %15, i64 %idxprom13
  %19 = load double, ptr %arrayidx14, align 8
  %20 = load ptr, ptr %c.addr, align 8
  %21 = load i32, ptr %i, align 4
  %22 = load i32, ptr %n.addr, align 4
  %mul16 = mul nsw i32 %21, %22
  %23 = load i32, ptr %j, align 4
  %add17 = add nsw i32 %mul16, %23
  %idxprom18 = sext i32 %add17 to i64
  %arrayidx19 = getelementptr inbounds double, ptr %20, i64 %idxprom18
  %24 = load double, ptr %arrayidx19, align 8
  %25 = call double @llvm.fmuladd.f64(double %14, double %19, double %24)
  store double %25, ptr %arrayidx19, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body9
  %26 = load i32, ptr %j, align 4
  %inc = add nsw i32 %26, 1
  store i32 %inc, ptr %j, align 4
  br label %for.cond6, !llvm.loop !61

for.end:                                          ; preds = %for.cond6
  br label %for.inc20

for.inc20:                                        ; preds = %for.end
  %27 = load i32, ptr %k, align 4
  %inc21 = add nsw i32 %27, 1
  store i32 %inc21, ptr %k, align 4
  br label %for.cond2, !llvm.loop !62

for.end22:                                        ; preds = %for.cond2
  br label %for.inc23

for.inc23:                                        ; preds = %for.end22
  %28 = load i32, ptr %i, align 4
  %inc24 = add nsw i32 %28, 1
  store i32 %inc24, ptr %i, align 4
  br label %for.cond, !llvm.loop !63

for.end25:                                        ; preds = %for.cond
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @scratch(i32 noundef %n, ptr noundef %a) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %t = alloca [16 x float], align 16
  %j = alloca i32, align 4
  %j8 = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  %0 = load i32, ptr %n.addr, align 4
  %1 = zext i32 %0 to i64
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc21, %entry
  %2 = load i32, ptr %i, align 4
  %3 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %2, %3
  br i1 %cmp, label %for.body, label %for.end23

for.body:                                         ; preds = %for.cond
  store i32 0, ptr %j, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %4 = load i32, ptr %j, align 4
  %cmp2 = icmp slt i32 %4, 16
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %5 = load ptr, ptr %a.addr, align 8
  %6 = load i32, ptr %i, align 4
  %idxprom = sext i32 %6 to i64
  %arrayidx = getelementptr inbounds [16 x float], ptr %5, i64 %idxprom
  %7 = load i32, ptr %j, align 4
  %idxprom4 = sext i32 %7 to i64
  %arrayidx5 = getelementptr inbounds [16 x float], ptr %arrayidx, i64 0, i64 %idxprom4
  %8 = load float, ptr %arrayidx5, align 4
  %mul = fmul float 2.000000e+00, %8
  %9 = load i32, ptr %j, align 4
  %idxprom6 = sext i32 %9 to i64
  %arrayidx7 = getelementptr inbounds [16 x float], ptr %t, i64 0, i64 %idxprom6
  store float %mul, ptr %arrayidx7, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %10 = load i32, ptr %j, align 4
  %inc = add nsw i32 %10, 1
  store i32 %inc, ptr %j, align 4
  br label %for.cond1, !llvm.loop !64

for.end:                                          ; preds = %for.cond1
  store i32 0, ptr %j8, align 4
  br label %for.cond9

for.cond9:                                        ; preds = %for.inc18, %for.end
  %11 = load i32, ptr %j8, align 4
  %cmp10 = icmp slt i32 %11, 16
  br i1 %cmp10, label %for.body11, label %for.end20

for.body11:                                       ; preds = %for.cond9
  %12 = load i32, ptr %j8, align 4
  %sub = sub nsw i32 15, %12
  %idxprom12 = sext i32 %sub to i64
  %arrayidx13 = getelementptr inbounds [16 x float], ptr %t, i64 0, i64 %idxprom12
  %13 = load float, ptr %arrayidx13, align 4
  %14 = load ptr, ptr %a.addr, align 8
  %15 = load i32, ptr %i, align 4
  %idxprom14 = sext i32 %15 to i64
  %arrayidx15 = getelementptr inbounds [16 x float], ptr %14, i64 %idxprom14
  %16 = load i32, ptr %j8, align 4
  %idxprom16 = sext i32 %16 to i64
  %arrayidx17 = getelementptr inbounds [16 x float], ptr %arrayidx15, i64 0, i64 %idxprom16
  store float %13, ptr %arrayidx17, align 4
  br label %for.inc18

for.inc18:                                        ; preds = %for.body11
  %17 = load i32, ptr %j8, align 4
  %inc19 = add nsw i32 %17, 1
  store i32 %inc19, ptr %j8, align 4
  br label %for.cond9, !llvm.loop !65

for.end20:                                        ; preds = %for.cond9
  br label %for.inc21

for.inc21:                                        ; preds = %for.end20
  %18 = load i32, ptr %i, align 4
  %inc22 = add nsw i32 %18, 1
  store i32 %inc22, ptr %i, align 4
  br label %for.cond, !llvm.loop !66

for.end23:                                        ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @kept_scratch(i32 noundef %n, ptr noundef %a) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %t = alloca [16 x float], align 16
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  %old = alloca float, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  %0 = load i32, ptr %n.addr, align 4
  %1 = zext i32 %0 to i64
  call void @llvm.memset.p0.i64(ptr align 16 %t, i8 0, i64 64, i1 false)
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc14, %entry
  %2 = load i32, ptr %i, align 4
  %3 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %2, %3
  br i1 %cmp, label %for.body, label %for.end16

for.body:                                         ; preds = %for.cond
  store i32 0, ptr %j, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %4 = load i32, ptr %j, align 4
  %cmp2 = icmp slt i32 %4, 16
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %5 = load i32, ptr %j, align 4
  %idxprom = sext i32 %5 to i64
  %arrayidx = getelementptr inbounds [16 x float], ptr %t, i64 0, i64 %idxprom
  %6 = load float, ptr %arrayidx, align 4
  store float %6, ptr %old, align 4
  %7 = load ptr, ptr %a.addr, align 8
  %8 = load i32, ptr %i, align 4
  %idxprom4 = sext i32 %8 to i64
  %arrayidx5 = getelementptr inbounds [16 x float], ptr %7, i64 %idxprom4
  %9 = load i32, ptr %j, align 4
  %idxprom6 = sext i32 %9 to i64
  %arrayidx7 = getelementptr inbounds [16 x float], ptr %arrayidx5, i64 0, i64 %idxprom6
  %10 = load float, ptr %arrayidx7, align 4
  %11 = load i32, ptr %j, align 4
  %idxprom8 = sext i32 %11 to i64
  %arrayidx9 = getelementptr inbounds [16 x float], ptr %t, i64 0, i64 %idxprom8
  store float %10, ptr %arrayidx9, align 4
  %12 = load float, ptr %old, align 4
  %13 = load ptr, ptr %a.addr, align 8
  %14 = load i32, ptr %i, align 4
  %idxprom10 = sext i32 %14 to i64
  %arrayidx11 = getelementptr inbounds [16 x float], ptr %13, i64 %idxprom10
  %15 = load i32, ptr %j, align 4
  %idxprom12 = sext i32 %15 to i64
  %arrayidx13 = getelementptr inbounds [16 x float], ptr %arrayidx11, i64 0, i64 %idxprom12
  store float %12, ptr %arrayidx13, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %16 = load i32, ptr %j, align 4
  %inc = add nsw i32 %16, 1
  store i32 %inc, ptr %j, align 4
  br label %for.cond1, !llvm.loop !67

for.end:                                          ; preds = %for.cond1
  br label %for.inc14

for.inc14:                                        ; preds = %for.end
  %17 = load i32, ptr %i, align 4
  %inc15 = add nsw i32 %17, 1
  store i32 %inc15, ptr %i, align 4
  br label %for.cond, !llvm.loop !68

for.end16:                                        ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @ragged(i32 noundef %n, ptr noalias noundef %length) #0 {
entry:
  %n.addr = alloca i32, align 4
  %length.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %length, ptr %length.addr, align 8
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
  %arrayidx5 = getelementptr inbounds [64 x [48 x float]], ptr @T, i64 0, i64 %idxprom4
  %7 = load i32, ptr %j, align 4
  %idxprom6 = sext i32 %7 to i64
  %arrayidx7 = getelementptr inbounds [48 x float], ptr %arrayidx5, i64 0, i64 %idxprom6
  %8 = load float, ptr %arrayidx7, align 4
  %mul = fmul float %8, 2.000000e+00
  store float %mul, ptr %arrayidx7, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %9 = load i32, ptr %j, align 4
  %inc = add nsw i32 %9, 1
  store i32 %inc, ptr %j, align 4
  br label %for.cond1, !llvm.loop !69

for.end:                                          ; preds = %for.cond1
  br label %for.inc8

for.inc8:                                         ; preds = %for.end
  %10 = load i32, ptr %i, align 4
  %inc9 = add nsw i32 %10, 1
  store i32 %inc9, ptr %i, align 4
  br label %for.cond, !llvm.loop !70

for.end10:                                        ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @escape_time(i32 noundef %n, ptr noalias noundef %c, ptr noalias noundef %out) #0 {
entry:
  %n.addr = alloca i32, align 4
  %c.addr = alloca ptr, align 8
  %out.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %z = alloca double, align 8
  %k = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %c, ptr %c.addr, align 8
  store ptr %out, ptr %out.addr, align 8
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  store double 0.000000e+00, ptr %z, align 8
  store i32 0, ptr %k, align 4
  br label %while.cond

while.cond:                                       ; preds = %while.body, %for.body
  %2 = load i32, ptr %k, align 4
  %cmp1 = icmp slt i32 %2, 99
  br i1 %cmp1, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %while.cond
  %3 = load double, ptr %z, align 8
  %cmp2 = fcmp olt double %3, 2.000000e+00
  br label %land.end

land.end:                                         ; preds = %land.rhs, %while.cond
  %4 = phi i1 [ false, %while.cond ], [ %cmp2, %land.rhs ]
  br i1 %4, label %while.body, label %while.end

while.body:                                       ; preds = %land.end
  %5 = load double, ptr %z, align 8
  %6 = load double, ptr %z, align 8
  %7 = load ptr, ptr %c.addr, align 8
  %8 = load i32, ptr %i, align 4
  %idxprom = sext i32 %8 to i64
  %arrayidx = getelementptr inbounds double, ptr %7, i64 %idxprom
  %9 = load double, ptr %arrayidx, align 8
  %10 = call double @llvm.fmuladd.f64(double %5, double %6, double %9)
  store double %10, ptr %z, align 8
  %11 = load i32, ptr %k, align 4
  %inc = add nsw i32 %11, 1
  store i32 %inc, ptr %k, align 4
  br label %while.cond, !llvm.loop !71

while.end:                                        ; preds = %land.end
  %12 = load i32, ptr %k, align 4
  %13 = load ptr, ptr %out.addr, align 8
  %14 = load i32, ptr %i, align 4
  %idxprom3 = sext i32 %14 to i64
  %arrayidx4 = getelementptr inbounds i32, ptr %13, i64 %idxprom3
  store i32 %12, ptr %arrayidx4, align 4
  br label %for.inc

for.inc:                                          ; preds = %while.end
  %15 = load i32, ptr %i, align 4
  %inc5 = add nsw i32 %15, 1
  store i32 %inc5, ptr %i, align 4
  br label %for.cond, !llvm.loop !72

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @first_in_row(i32 noundef %n, i32 noundef %m, ptr noalias noundef %a, ptr noalias noundef %out) #0 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %out.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store i32 %m, ptr %m.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store ptr %out, ptr %out.addr, align 8
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc8, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end10

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %out.addr, align 8
  %3 = load i32, ptr %i, align 4
  %idxprom = sext i32 %3 to i64
  %arrayidx = getelementptr inbounds i32, ptr %2, i64 %idxprom
  store i32 -1, ptr %arrayidx, align 4
  store i32 0, ptr %j, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %4 = load i32, ptr %j, align 4
  %5 = load i32, ptr %m.addr, align 4
  %cmp2 = icmp slt i32 %4, %5
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %6 = load ptr, ptr %a.addr, align 8
  %7 = load i32, ptr %i, align 4
  %8 = load i32, ptr %m.addr, align 4
  %mul = mul nsw i32 %7, %8
  %9 = load i32, ptr %j, align 4
  %add = add nsw i32 %mul, %9
  %idxprom4 = sext i32 %add to i64
  %arrayidx5 = getelementptr inbounds i32, ptr %6, i64 %idxprom4
  %10 = load i32, ptr %arrayidx5, align 4
  %tobool = icmp ne i32 %10, 0
  br i1 %tobool, label %if.then, label %if.end

if.then:                                          ; preds = %for.body3
  %11 = load i32, ptr %j, align 4
  %12 = load ptr, ptr %out.addr, align 8
  %13 = load i32, ptr %i, align 4
  %idxprom6 = sext i32 %13 to i64
  %arrayidx7 = getelementptr inbounds i32, ptr %12, i64 %idxprom6
  store i32 %11, ptr %arrayidx7, align 4
  br label %for.end

if.end:                                           ; preds = %for.body3
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %14 = load i32, ptr %j, align 4
  %inc = add nsw i32 %14, 1
  store i32 %inc, ptr %j, align 4
  br label %for.cond1, !llvm.loop !73

for.end:                                          ; preds = %if.then, %for.cond1
  br label %for.inc8

for.inc8:                                         ; preds = %for.end
  %15 = load i32, ptr %i, align 4
  %inc9 = add nsw i32 %15, 1
  store i32 %inc9, ptr %i, align 4
  br label %for.cond, !llvm.loop !74

for.end10:                                        ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @row_pointers(i32 noundef %n, ptr noundef %a, ptr noundef %x, ptr noalias noundef %y) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %x.addr = alloca ptr, align 8
  %y.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store ptr %x, ptr %x.addr, align 8
  store ptr %y, ptr %y.addr, align 8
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
  %4 = load ptr, ptr %a.addr, align 8
  %5 = load i32, ptr %i, align 4
  %idxprom = sext i32 %5 to i64
  %arrayidx = getelementptr inbounds ptr, ptr %4, i64 %idxprom
  %6 = load ptr, ptr %arrayidx, align 8
  %7 = load i32, ptr %j, align 4
  %idxprom4 = sext i32 %7 to i64
  %arrayidx5 = getelementptr inbounds double, ptr %6, i64 %idxprom4
  %8 = load double, ptr %arrayidx5, align 8
  %9 = load ptr, ptr %x.addr, align 8
  %10 = load i32, ptr %j, align 4
  %idxprom6 = sext i32 %10 to i64
  %arrayidx7 = getelementptr inbounds double, ptr %9, i64 %idxprom6
  %11 = load double, ptr %arrayidx7, align 8
  %12 = load ptr, ptr %y.addr, align 8
  %13 = load i32, ptr %i, align 4
  %idxprom8 = sext i32 %13 to i64
  %arrayidx9 = getelementptr inbounds double, ptr %12, i64 %idxprom8
  %14 = load double, ptr %arrayidx9, align 8
  %15 = call double @llvm.fmuladd.f64(double %8, double %11, double %14)
  store double %15, ptr %arrayidx9, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %16 = load i32, ptr %j, align 4
  %inc = add nsw i32 %16, 1
  store i32 %inc, ptr %j, align 4
  br label %for.cond1, !llvm.loop !75

for.end:                                          ; preds = %for.cond1
  br label %for.inc10

for.inc10:                                        ; preds = %for.end
  %17 = load i32, ptr %i, align 4
  %inc11 = add nsw i32 %17, 1
  store i32 %inc11, ptr %i, align 4
  br label %for.cond, !llvm.loop !76

for.end12:                                        ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @write_row_pointers(i32 noundef %n, ptr noundef %a) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc6, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end8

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
  %5 = load i32, ptr %j, align 4
  %add = add nsw i32 %4, %5
  %conv = sitofp i32 %add to double
  %6 = load ptr, ptr %a.addr, align 8
  %7 = load i32, ptr %i, align 4
  %idxprom = sext i32 %7 to i64
  %arrayidx = getelementptr inbounds ptr, ptr %6, i64 %idxprom
  %8 = load ptr, ptr %arrayidx, align 8
  %9 = load i32, ptr %j, align 4
  %idxprom4 = sext i32 %9 to i64
  %arrayidx5 = getelementptr inbounds double, ptr %8, i64 %idxprom4
  store double %conv, ptr %arrayidx5, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %10 = load i32, ptr %j, align 4
  %inc = add nsw i32 %10, 1
  store i32 %inc, ptr %j, align 4
  br label %for.cond1, !llvm.loop !77

for.end:                                          ; preds = %for.cond1
  br label %for.inc6

for.inc6:                                         ; preds = %for.end
  %11 = load i32, ptr %i, align 4
  %inc7 = add nsw i32 %11, 1
  store i32 %inc7, ptr %i, align 4
  br label %for.cond, !llvm.loop !78

for.end8:                                         ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @either_side(i32 noundef %n, i32 noundef %c, ptr noundef %a) #0 {
entry:
  %n.addr = alloca i32, align 4
  %c.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %p = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store i32 %c, ptr %c.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  %0 = load i32, ptr %c.addr, align 4
  %tobool = icmp ne i32 %0, 0
  br i1 %tobool, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %1 = load ptr, ptr %a.addr, align 8
  %add.ptr = getelementptr inbounds i32, ptr %1, i64 1
  br label %cond.end

cond.false:                                       ; preds = %entry
  %2 = load ptr, ptr %a.addr, align 8
  %add.ptr1 = getelementptr inbounds i32, ptr %2, i64 2
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi ptr [ %add.ptr, %cond.true ], [ %add.ptr1, %cond.false ]
  store ptr %cond, ptr %p, align 8
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %cond.end
  %3 = load i32, ptr %i, align 4
  %4 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %3, %4
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %5 = load ptr, ptr %a.addr, align 8
  %6 = load i32, ptr %i, align 4
  %idxprom = sext i32 %6 to i64
  %arrayidx = getelementptr inbounds i32, ptr %5, i64 %idxprom
  %7 = load i32, ptr %arrayidx, align 4
  %mul = mul nsw i32 %7, 2
  %8 = load ptr, ptr %p, align 8
  %9 = load i32, ptr %i, align 4
  %idxprom2 = sext i32 %9 to i64
  %arrayidx3 = getelementptr inbounds i32, ptr %8, i64 %idxprom2
  store i32 %mul, ptr %arrayidx3, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %10 = load i32, ptr %i, align 4
  %inc = add nsw i32 %10, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !79

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @two_bounds(i32 noundef %n, i32 noundef %m, ptr noundef %a) #0 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store i32 %m, ptr %m.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4
  %3 = load i32, ptr %m.addr, align 4
  %cmp1 = icmp slt i32 %2, %3
  br label %land.end

land.end:                                         ; preds = %land.rhs, %for.cond
  %4 = phi i1 [ false, %for.cond ], [ %cmp1, %land.rhs ]
  br i1 %4, label %for.body, label %for.end

for.body:                                         ; preds = %land.end
  %5 = load ptr, ptr %a.addr, align 8
  %6 = load i32, ptr %i, align 4
  %idxprom = sext i32 %6 to i64
  %arrayidx = getelementptr inbounds i32, ptr %5, i64 %idxprom
  %7 = load i32, ptr %arrayidx, align 4
  %mul = mul nsw i32 %7, 2
  store i32 %mul, ptr %arrayidx, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %8 = load i32, ptr %i, align 4
  %inc = add nsw i32 %8, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !80

for.end:                                          ; preds = %land.end
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @below_pointer(ptr noundef %p, ptr noundef %q, i32 noundef %n) #0 {
entry:
  %p.addr = alloca ptr, align 8
  %q.addr = alloca ptr, align 8
  %n.addr = alloca i32, align 4
  %end = alloca ptr, align 8
  store ptr %p, ptr %p.addr, align 8
  store ptr %q, ptr %q.addr, align 8
  store i32 %n, ptr %n.addr, align 4
  %0 = load ptr, ptr %p.addr, align 8
  %1 = load i32, ptr %n.addr, align 4
  %idx.ext = sext i32 %1 to i64
  %add.ptr = getelementptr inbounds float, ptr %0, i64 %idx.ext
  store ptr %add.ptr, ptr %end, align 8
  br label %for.cond

for.cond:                                         ; preds = %for.body, %entry
  %2 = load ptr, ptr %p.addr, align 8
  %3 = load ptr, ptr %end, align 8
  %cmp = icmp ult ptr %2, %3
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %4 = load ptr, ptr %q.addr, align 8
  %incdec.ptr = getelementptr inbounds nuw float, ptr %4, i32 1
  store ptr %incdec.ptr, ptr %q.addr, align 8
  %5 = load float, ptr %4, align 4
  %6 = load ptr, ptr %p.addr, align 8
  %incdec.ptr1 = getelementptr inbounds nuw float, ptr %6, i32 1
  store ptr %incdec.ptr1, ptr %p.addr, align 8
  %7 = load float, ptr %6, align 4
  %add = fadd float %7, %5
  store float %add, ptr %6, align 4
  br label %for.cond, !llvm.loop !81

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @checked_data(i32 noundef %n, ptr noundef %a) #0 {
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
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8
  %3 = load i32, ptr %i, align 4
  %idxprom = sext i32 %3 to i64
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %idxprom
  %4 = load double, ptr %arrayidx, align 8
  %cmp1 = fcmp olt double %4, 0.000000e+00
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  call void @abort() #6
  unreachable

if.end:                                           ; preds = %for.body
  %5 = load ptr, ptr %a.addr, align 8
  %6 = load i32, ptr %i, align 4
  %idxprom2 = sext i32 %6 to i64
  %arrayidx3 = getelementptr inbounds double, ptr %5, i64 %idxprom2
  %7 = load double, ptr %arrayidx3, align 8
  %call = call double @log(double noundef %7) #7
  %8 = load ptr, ptr %a.addr, align 8
  %9 = load i32, ptr %i, align 4
  %idxprom4 = sext i32 %9 to i64
  %arrayidx5 = getelementptr inbounds double, ptr %8, i64 %idxprom4
  store double %call, ptr %arrayidx5, align 8
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %10 = load i32, ptr %i, align 4
  %inc = add nsw i32 %10, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !82

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noreturn nounwind
declare void @abort() #3

; Function Attrs: nounwind
declare double @log(double noundef) #4

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @sometimes_reports(i32 noundef %n, ptr noundef %a) #0 {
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
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4
  %cmp1 = icmp sgt i32 %2, 100
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %3 = load i32, ptr %i, align 4
  call void @report(i32 noundef %3)
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  %4 = load ptr, ptr %a.addr, align 8
  %5 = load i32, ptr %i, align 4
  %idxprom = sext i32 %5 to i64
  %arrayidx = getelementptr inbounds i32, ptr %4, i64 %idxprom
  %6 = load i32, ptr %arrayidx, align 4
  %inc = add nsw i32 %6, 1
  store i32 %inc, ptr %arrayidx, align 4
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %7 = load i32, ptr %i, align 4
  %inc2 = add nsw i32 %7, 1
  store i32 %inc2, ptr %i, align 4
  br label %for.cond, !llvm.loop !83

for.end:                                          ; preds = %for.cond
  ret void
}

declare void @report(i32 noundef) #5

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @random_fill(i32 noundef %n, ptr noundef %a) #0 {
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
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %call = call i32 @rand() #7
  %2 = load ptr, ptr %a.addr, align 8
  %3 = load i32, ptr %i, align 4
  %idxprom = sext i32 %3 to i64
  %arrayidx = getelementptr inbounds i32, ptr %2, i64 %idxprom
  store i32 %call, ptr %arrayidx, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %4 = load i32, ptr %i, align 4
  %inc = add nsw i32 %4, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !84

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: nounwind
declare i32 @rand() #4

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @ring(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %r) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %r.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store ptr %r, ptr %r.addr, align 8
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
  %5 = load ptr, ptr %r.addr, align 8
  %6 = load i32, ptr %i, align 4
  %and = and i32 %6, 7
  %idxprom1 = sext i32 %and to i64
  %arrayidx2 = getelementptr inbounds i32, ptr %5, i64 %idxprom1
  store i32 %4, ptr %arrayidx2, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %7 = load i32, ptr %i, align 4
  %inc = add nsw i32 %7, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !85

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @by_cases(i32 noundef %n, ptr noundef %a) #0 {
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
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8
  %3 = load i32, ptr %i, align 4
  %idxprom = sext i32 %3 to i64
  %arrayidx = getelementptr inbounds i32, ptr %2, i64 %idxprom
  %4 = load i32, ptr %arrayidx, align 4
  %rem = srem i32 %4, 3
  switch i32 %rem, label %sw.default [
    i32 0, label %sw.bb
    i32 1, label %sw.bb3
  ]

sw.bb:                                            ; preds = %for.body
  %5 = load ptr, ptr %a.addr, align 8
  %6 = load i32, ptr %i, align 4
  %idxprom1 = sext i32 %6 to i64
  %arrayidx2 = getelementptr inbounds i32, ptr %5, i64 %idxprom1
  store i32 5, ptr %arrayidx2, align 4
  br label %sw.epilog

sw.bb3:                                           ; preds = %for.body
  %7 = load ptr, ptr %a.addr, align 8
  %8 = load i32, ptr %i, align 4
  %idxprom4 = sext i32 %8 to i64
  %arrayidx5 = getelementptr inbounds i32, ptr %7, i64 %idxprom4
  %9 = load i32, ptr %arrayidx5, align 4
  %mul = mul nsw i32 %9, 7
  store i32 %mul, ptr %arrayidx5, align 4
  br label %sw.epilog

sw.default:                                       ; preds = %for.body
  br label %for.inc

sw.epilog:                                        ; preds = %sw.bb3, %sw.bb
  br label %for.inc

for.inc:                                          ; preds = %sw.epilog, %sw.default
  %10 = load i32, ptr %i, align 4
  %inc = add nsw i32 %10, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !86

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @own_bound(ptr noundef %a) #0 {
entry:
  %a.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store ptr %a, ptr %a.addr, align 8
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load ptr, ptr %a.addr, align 8
  %arrayidx = getelementptr inbounds i32, ptr %1, i64 0
  %2 = load i32, ptr %arrayidx, align 4
  %cmp = icmp slt i32 %0, %2
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %3 = load i32, ptr %i, align 4
  %mul = mul nsw i32 3, %3
  %add = add nsw i32 %mul, 9
  %4 = load ptr, ptr %a.addr, align 8
  %5 = load i32, ptr %i, align 4
  %idxprom = sext i32 %5 to i64
  %arrayidx1 = getelementptr inbounds i32, ptr %4, i64 %idxprom
  store i32 %add, ptr %arrayidx1, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %6 = load i32, ptr %i, align 4
  %inc = add nsw i32 %6, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !87

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @byte_counter(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %b) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store ptr %b, ptr %b.addr, align 8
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
  %5 = load ptr, ptr %b.addr, align 8
  %6 = load i32, ptr %i, align 4
  %conv = trunc i32 %6 to i8
  %idxprom1 = zext i8 %conv to i64
  %arrayidx2 = getelementptr inbounds nuw i32, ptr %5, i64 %idxprom1
  store i32 %4, ptr %arrayidx2, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %7 = load i32, ptr %i, align 4
  %inc = add nsw i32 %7, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !88

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @from_element(i32 noundef %n, i32 noundef %k, ptr noundef %a) #0 {
entry:
  %n.addr = alloca i32, align 4
  %k.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store i32 %k, ptr %k.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8
  %3 = load i32, ptr %k.addr, align 4
  %idxprom = sext i32 %3 to i64
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %idxprom
  %4 = load double, ptr %arrayidx, align 8
  %5 = load ptr, ptr %a.addr, align 8
  %6 = load i32, ptr %i, align 4
  %idxprom1 = sext i32 %6 to i64
  %arrayidx2 = getelementptr inbounds double, ptr %5, i64 %idxprom1
  %7 = load double, ptr %arrayidx2, align 8
  %div = fdiv double %7, %4
  store double %div, ptr %arrayidx2, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %8 = load i32, ptr %i, align 4
  %inc = add nsw i32 %8, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !89

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @increments(i32 noundef %n, ptr noundef %x, i32 noundef %incx, ptr noundef %y, i32 noundef %incy) #0 {
entry:
  %n.addr = alloca i32, align 4
  %x.addr = alloca ptr, align 8
  %incx.addr = alloca i32, align 4
  %y.addr = alloca ptr, align 8
  %incy.addr = alloca i32, align 4
  %i = alloca i32, align 4
  %ix = alloca i32, align 4
  %iy = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %x, ptr %x.addr, align 8
  store i32 %incx, ptr %incx.addr, align 4
  store ptr %y, ptr %y.addr, align 8
  store i32 %incy, ptr %incy.addr, align 4
  store i32 0, ptr %i, align 4
  store i32 0, ptr %ix, align 4
  store i32 0, ptr %iy, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %x.addr, align 8
  %3 = load i32, ptr %ix, align 4
  %idxprom = sext i32 %3 to i64
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %idxprom
  %4 = load double, ptr %arrayidx, align 8
  %5 = load ptr, ptr %y.addr, align 8
  %6 = load i32, ptr %iy, align 4
  %idxprom1 = sext i32 %6 to i64
  %arrayidx2 = getelementptr inbounds double, ptr %5, i64 %idxprom1
  %7 = load double, ptr %arrayidx2, align 8
  %add = fadd double %7, %4
  store double %add, ptr %arrayidx2, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %8 = load i32, ptr %i, align 4
  %inc = add nsw i32 %8, 1
  store i32 %inc, ptr %i, align 4
  %9 = load i32, ptr %incx.addr, align 4
  %10 = load i32, ptr %ix, align 4
  %add3 = add nsw i32 %10, %9
  store i32 %add3, ptr %ix, align 4
  %11 = load i32, ptr %incy.addr, align 4
  %12 = load i32, ptr %iy, align 4
  %add4 = add nsw i32 %12, %11
  store i32 %add4, ptr %iy, align 4
  br label %for.cond, !llvm.loop !90

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @packed_triangle(i32 noundef %n, ptr noundef %a) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc4, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end6

for.body:                                         ; preds = %for.cond
  store i32 0, ptr %j, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %j, align 4
  %3 = load i32, ptr %i, align 4
  %cmp2 = icmp sle i32 %2, %3
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %4 = load i32, ptr %i, align 4
  %conv = sitofp i32 %4 to double
  %5 = load ptr, ptr %a.addr, align 8
  %6 = load i32, ptr %i, align 4
  %7 = load i32, ptr %i, align 4
  %sub = sub nsw i32 %7, 1
  %mul = mul nsw i32 %6, %sub
  %div = sdiv i32 %mul, 2
  %8 = load i32, ptr %j, align 4
  %add = add nsw i32 %div, %8
  %idxprom = sext i32 %add to i64
  %arrayidx = getelementptr inbounds double, ptr %5, i64 %idxprom
  store double %conv, ptr %arrayidx, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %9 = load i32, ptr %j, align 4
  %inc = add nsw i32 %9, 1
  store i32 %inc, ptr %j, align 4
  br label %for.cond1, !llvm.loop !91

for.end:                                          ; preds = %for.cond1
  br label %for.inc4

for.inc4:                                         ; preds = %for.end
  %10 = load i32, ptr %i, align 4
  %inc5 = add nsw i32 %10, 1
  store i32 %inc5, ptr %i, align 4
  br label %for.cond, !llvm.loop !92

for.end6:                                         ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @count_down(i64 noundef %n, ptr noundef %a) #0 {
entry:
  %n.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  store i64 %n, ptr %n.addr, align 8
  store ptr %a, ptr %a.addr, align 8
  br label %while.cond

while.cond:                                       ; preds = %while.body, %entry
  %0 = load i64, ptr %n.addr, align 8
  %dec = add i64 %0, -1
  store i64 %dec, ptr %n.addr, align 8
  %tobool = icmp ne i64 %0, 0
  br i1 %tobool, label %while.body, label %while.end

while.body:                                       ; preds = %while.cond
  %1 = load ptr, ptr %a.addr, align 8
  %2 = load i64, ptr %n.addr, align 8
  %arrayidx = getelementptr inbounds nuw i32, ptr %1, i64 %2
  %3 = load i32, ptr %arrayidx, align 4
  %add = add nsw i32 %3, 2
  store i32 %add, ptr %arrayidx, align 4
  br label %while.cond, !llvm.loop !93

while.end:                                        ; preds = %while.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @blocks(i32 noundef %n, ptr noundef %a) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store i32 0, ptr %t, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc13, %entry
  %0 = load i32, ptr %t, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end15

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %t, align 4
  store i32 %2, ptr %i, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc10, %for.body
  %3 = load i32, ptr %i, align 4
  %4 = load i32, ptr %t, align 4
  %add = add nsw i32 %4, 16
  %cmp2 = icmp slt i32 %3, %add
  br i1 %cmp2, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %for.cond1
  %5 = load i32, ptr %i, align 4
  %6 = load i32, ptr %n.addr, align 4
  %cmp3 = icmp slt i32 %5, %6
  br label %land.end

land.end:                                         ; preds = %land.rhs, %for.cond1
  %7 = phi i1 [ false, %for.cond1 ], [ %cmp3, %land.rhs ]
  br i1 %7, label %for.body4, label %for.end12

for.body4:                                        ; preds = %land.end
  store i32 0, ptr %j, align 4
  br label %for.cond5

for.cond5:                                        ; preds = %for.inc, %for.body4
  %8 = load i32, ptr %j, align 4
  %9 = load i32, ptr %n.addr, align 4
  %cmp6 = icmp slt i32 %8, %9
  br i1 %cmp6, label %for.body7, label %for.end

for.body7:                                        ; preds = %for.cond5
  %10 = load ptr, ptr %a.addr, align 8
  %11 = load i32, ptr %i, align 4
  %12 = load i32, ptr %n.addr, align 4
  %mul = mul nsw i32 %11, %12
  %13 = load i32, ptr %j, align 4
  %add8 = add nsw i32 %mul, %13
  %idxprom = sext i32 %add8 to i64
  %arrayidx = getelementptr inbounds double, ptr %10, i64 %idxprom
  %14 = load double, ptr %arrayidx, align 8
  %mul9 = fmul double %14, 2.000000e+00
  store double %mul9, ptr %arrayidx, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body7
  %15 = load i32, ptr %j, align 4
  %inc = add nsw i32 %15, 1
  store i32 %inc, ptr %j, align 4
  br label %for.cond5, !llvm.loop !94

for.end:                                          ; preds = %for.cond5
  br label %for.inc10

for.inc10:                                        ; preds = %for.end
  %16 = load i32, ptr %i, align 4
  %inc11 = add nsw i32 %16, 1
  store i32 %inc11, ptr %i, align 4
  br label %for.cond1, !llvm.loop !95

for.end12:                                        ; preds = %land.end
  br label %for.inc13

for.inc13:                                        ; preds = %for.end12
  %17 = load i32, ptr %t, align 4
  %add14 = add nsw i32 %17, 16
  store i32 %add14, ptr %t, align 4
  br label %for.cond, !llvm.loop !96

for.end15:                                        ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @by_last(ptr noundef %first, ptr noundef %last) #0 {
entry:
  %first.addr = alloca ptr, align 8
  %last.addr = alloca ptr, align 8
  %p = alloca ptr, align 8
  store ptr %first, ptr %first.addr, align 8
  store ptr %last, ptr %last.addr, align 8
  %0 = load ptr, ptr %first.addr, align 8
  store ptr %0, ptr %p, align 8
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load ptr, ptr %p, align 8
  %2 = load ptr, ptr %last.addr, align 8
  %cmp = icmp ne ptr %1, %2
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %3 = load ptr, ptr %last.addr, align 8
  %arrayidx = getelementptr inbounds i32, ptr %3, i64 -1
  %4 = load i32, ptr %arrayidx, align 4
  %5 = load ptr, ptr %p, align 8
  %6 = load i32, ptr %5, align 4
  %sub = sub nsw i32 %6, %4
  store i32 %sub, ptr %5, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %7 = load ptr, ptr %p, align 8
  %incdec.ptr = getelementptr inbounds nuw i32, ptr %7, i32 1
  store ptr %incdec.ptr, ptr %p, align 8
  br label %for.cond, !llvm.loop !97

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @sliding(i32 noundef %n, ptr noalias noundef %out, ptr noalias noundef %in) #0 {
entry:
  %n.addr = alloca i32, align 4
  %out.addr = alloca ptr, align 8
  %in.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %out, ptr %out.addr, align 8
  store ptr %in, ptr %in.addr, align 8
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc14, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end16

for.body:                                         ; preds = %for.cond
  store i32 0, ptr %j, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %j, align 4
  %3 = load i32, ptr %n.addr, align 4
  %cmp2 = icmp slt i32 %2, %3
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %4 = load ptr, ptr %in.addr, align 8
  %5 = load i32, ptr %i, align 4
  %6 = load i32, ptr %n.addr, align 4
  %mul = mul nsw i32 %5, %6
  %7 = load i32, ptr %j, align 4
  %add = add nsw i32 %mul, %7
  %idxprom = sext i32 %add to i64
  %arrayidx = getelementptr inbounds i32, ptr %4, i64 %idxprom
  %8 = load i32, ptr %arrayidx, align 4
  %9 = load ptr, ptr %in.addr, align 8
  %10 = load i32, ptr %i, align 4
  %11 = load i32, ptr %n.addr, align 4
  %mul4 = mul nsw i32 %10, %11
  %12 = load i32, ptr %j, align 4
  %add5 = add nsw i32 %mul4, %12
  %add6 = add nsw i32 %add5, 1
  %idxprom7 = sext i32 %add6 to i64
  %arrayidx8 = getelementptr inbounds i32, ptr %9, i64 %idxprom7
  %13 = load i32, ptr %arrayidx8, align 4
  %add9 = add nsw i32 %8, %13
  %14 = load ptr, ptr %out.addr, align 8
  %15 = load i32, ptr %i, align 4
  %16 = load i32, ptr %n.addr, align 4
  %mul10 = mul nsw i32 %15, %16
  %17 = load i32, ptr %j, align 4
  %add11 = add nsw i32 %mul10, %17
  %idxprom12 = sext i32 %add11 to i64
  %arrayidx13 = getelementptr inbounds i32, ptr %14, i64 %idxprom12
  store i32 %add9, ptr %arrayidx13, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %18 = load i32, ptr %j, align 4
  %inc = add nsw i32 %18, 1
  store i32 %inc, ptr %j, align 4
  br label %for.cond1, !llvm.loop !98

for.end:                                          ; preds = %for.cond1
  br label %for.inc14

for.inc14:                                        ; preds = %for.end
  %19 = load i32, ptr %i, align 4
  %inc15 = add nsw i32 %19, 1
  store i32 %inc15, ptr %i, align 4
  br label %for.cond, !llvm.loop !99

for.end16:                                        ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @step_by_parameter(i32 noundef %n, i32 noundef %s, ptr noundef %x) #0 {
entry:
  %n.addr = alloca i32, align 4
  %s.addr = alloca i32, align 4
  %x.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store i32 %s, ptr %s.addr, align 4
  store ptr %x, ptr %x.addr, align 8
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %x.addr, align 8
  %3 = load i32, ptr %i, align 4
  %idxprom = sext i32 %3 to i64
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %idxprom
  %4 = load double, ptr %arrayidx, align 8
  %mul = fmul double %4, 2.000000e+00
  store double %mul, ptr %arrayidx, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %5 = load i32, ptr %s.addr, align 4
  %6 = load i32, ptr %i, align 4
  %add = add nsw i32 %6, %5
  store i32 %add, ptr %i, align 4
  br label %for.cond, !llvm.loop !100

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @tiles_that_touch(i32 noundef %n, i32 noundef %b, ptr noundef %x) #0 {
entry:
  %n.addr = alloca i32, align 4
  %b.addr = alloca i32, align 4
  %x.addr = alloca ptr, align 8
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store i32 %b, ptr %b.addr, align 4
  store ptr %x, ptr %x.addr, align 8
  store i32 0, ptr %t, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc4, %entry
  %0 = load i32, ptr %t, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end6

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %t, align 4
  store i32 %2, ptr %i, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %3 = load i32, ptr %i, align 4
  %4 = load i32, ptr %t, align 4
  %5 = load i32, ptr %b.addr, align 4
  %add = add nsw i32 %4, %5
  %cmp2 = icmp sle i32 %3, %add
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %6 = load i32, ptr %t, align 4
  %conv = sitofp i32 %6 to double
  %7 = load ptr, ptr %x.addr, align 8
  %8 = load i32, ptr %i, align 4
  %idxprom = sext i32 %8 to i64
  %arrayidx = getelementptr inbounds double, ptr %7, i64 %idxprom
  store double %conv, ptr %arrayidx, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %9 = load i32, ptr %i, align 4
  %inc = add nsw i32 %9, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond1, !llvm.loop !101

for.end:                                          ; preds = %for.cond1
  br label %for.inc4

for.inc4:                                         ; preds = %for.end
  %10 = load i32, ptr %b.addr, align 4
  %11 = load i32, ptr %t, align 4
  %add5 = add nsw i32 %11, %10
  store i32 %add5, ptr %t, align 4
  br label %for.cond, !llvm.loop !102

for.end6:                                         ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @guessed_rows(i32 noundef %n, ptr noundef %len, ptr noundef %x) #0 {
entry:
  %n.addr = alloca i32, align 4
  %len.addr = alloca ptr, align 8
  %x.addr = alloca ptr, align 8
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %len, ptr %len.addr, align 8
  store ptr %x, ptr %x.addr, align 8
  store i32 0, ptr %t, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc6, %entry
  %0 = load i32, ptr %t, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end8

for.body:                                         ; preds = %for.cond
  store i32 0, ptr %i, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %i, align 4
  %3 = load ptr, ptr %len.addr, align 8
  %4 = load i32, ptr %t, align 4
  %idxprom = sext i32 %4 to i64
  %arrayidx = getelementptr inbounds i32, ptr %3, i64 %idxprom
  %5 = load i32, ptr %arrayidx, align 4
  %cmp2 = icmp slt i32 %2, %5
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %6 = load i32, ptr %t, align 4
  %conv = sitofp i32 %6 to double
  %7 = load ptr, ptr %x.addr, align 8
  %8 = load i32, ptr %t, align 4
  %mul = mul nsw i32 8, %8
  %9 = load i32, ptr %i, align 4
  %add = add nsw i32 %mul, %9
  %idxprom4 = sext i32 %add to i64
  %arrayidx5 = getelementptr inbounds double, ptr %7, i64 %idxprom4
  store double %conv, ptr %arrayidx5, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %10 = load i32, ptr %i, align 4
  %inc = add nsw i32 %10, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond1, !llvm.loop !103

for.end:                                          ; preds = %for.cond1
  br label %for.inc6

for.inc6:                                         ; preds = %for.end
  %11 = load i32, ptr %t, align 4
  %inc7 = add nsw i32 %11, 1
  store i32 %inc7, ptr %t, align 4
  br label %for.cond, !llvm.loop !104

for.end8:                                         ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @chunks_that_touch(i32 noundef %c, i32 noundef %b, ptr noundef %x) #0 {
entry:
  %c.addr = alloca i32, align 4
  %b.addr = alloca i32, align 4
  %x.addr = alloca ptr, align 8
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %c, ptr %c.addr, align 4
  store i32 %b, ptr %b.addr, align 4
  store ptr %x, ptr %x.addr, align 8
  store i32 0, ptr %t, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc5, %entry
  %0 = load i32, ptr %t, align 4
  %1 = load i32, ptr %c.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end7

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %t, align 4
  %3 = load i32, ptr %b.addr, align 4
  %mul = mul nsw i32 %2, %3
  store i32 %mul, ptr %i, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %4 = load i32, ptr %i, align 4
  %5 = load i32, ptr %t, align 4
  %add = add nsw i32 %5, 1
  %6 = load i32, ptr %b.addr, align 4
  %mul2 = mul nsw i32 %add, %6
  %cmp3 = icmp sle i32 %4, %mul2
  br i1 %cmp3, label %for.body4, label %for.end

for.body4:                                        ; preds = %for.cond1
  %7 = load i32, ptr %t, align 4
  %conv = sitofp i32 %7 to double
  %8 = load ptr, ptr %x.addr, align 8
  %9 = load i32, ptr %i, align 4
  %idxprom = sext i32 %9 to i64
  %arrayidx = getelementptr inbounds double, ptr %8, i64 %idxprom
  store double %conv, ptr %arrayidx, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body4
  %10 = load i32, ptr %i, align 4
  %inc = add nsw i32 %10, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond1, !llvm.loop !105

for.end:                                          ; preds = %for.cond1
  br label %for.inc5

for.inc5:                                         ; preds = %for.end
  %11 = load i32, ptr %t, align 4
  %inc6 = add nsw i32 %11, 1
  store i32 %inc6, ptr %t, align 4
  br label %for.cond, !llvm.loop !106

for.end7:                                         ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @ragged_flat(i32 noundef %n, i32 noundef %m, ptr noalias noundef %len, ptr noundef %x) #0 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %len.addr = alloca ptr, align 8
  %x.addr = alloca ptr, align 8
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store i32 %m, ptr %m.addr, align 4
  store ptr %len, ptr %len.addr, align 8
  store ptr %x, ptr %x.addr, align 8
  store i32 0, ptr %t, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc7, %entry
  %0 = load i32, ptr %t, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end9

for.body:                                         ; preds = %for.cond
  store i32 0, ptr %i, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %i, align 4
  %3 = load ptr, ptr %len.addr, align 8
  %4 = load i32, ptr %t, align 4
  %idxprom = sext i32 %4 to i64
  %arrayidx = getelementptr inbounds i32, ptr %3, i64 %idxprom
  %5 = load i32, ptr %arrayidx, align 4
  %cmp2 = icmp slt i32 %2, %5
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %6 = load i32, ptr %t, align 4
  %7 = load i32, ptr %i, align 4
  %add = add nsw i32 %6, %7
  %conv = sitofp i32 %add to double
  %8 = load ptr, ptr %x.addr, align 8
  %9 = load i32, ptr %m.addr, align 4
  %10 = load i32, ptr %t, align 4
  %mul = mul nsw i32 %9, %10
  %11 = load i32, ptr %i, align 4
  %add4 = add nsw i32 %mul, %11
  %idxprom5 = sext i32 %add4 to i64
  %arrayidx6 = getelementptr inbounds double, ptr %8, i64 %idxprom5
  store double %conv, ptr %arrayidx6, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %12 = load i32, ptr %i, align 4
  %inc = add nsw i32 %12, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond1, !llvm.loop !107

for.end:                                          ; preds = %for.cond1
  br label %for.inc7

for.inc7:                                         ; preds = %for.end
  %13 = load i32, ptr %t, align 4
  %inc8 = add nsw i32 %13, 1
  store i32 %inc8, ptr %t, align 4
  br label %for.cond, !llvm.loop !108

for.end9:                                         ; preds = %for.cond
  ret void
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { noreturn nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { noreturn nounwind }
attributes #7 = { nounwind }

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
!34 = distinct !{!34, !6}
!35 = distinct !{!35, !6}
!36 = distinct !{!36, !6}
!37 = distinct !{!37, !6}
!38 = distinct !{!38, !6}
!39 = distinct !{!39, !6}
!40 = distinct !{!40, !6}
!41 = distinct !{!41, !6}
!42 = distinct !{!42, !6}
!43 = distinct !{!43, !6}
!44 = distinct !{!44, !6}
!45 = distinct !{!45, !6}
!46 = distinct !{!46, !6}
!47 = distinct !{!47, !6}
!48 = distinct !{!48, !6}
!49 = distinct !{!49, !6}
!50 = distinct !{!50, !6}
!51 = distinct !{!51, !6}
!52 = distinct !{!52, !6}
!53 = distinct !{!53, !6}
!54 = distinct !{!54, !6}
!55 = distinct !{!55, !6}
!56 = distinct !{!56, !6}
!57 = distinct !{!57, !6}
!58 = distinct !{!58, !6}
!59 = distinct !{!59, !6}
!60 = distinct !{!60, !6}
!61 = distinct !{!61, !6}
!62 = distinct !{!62, !6}
!63 = distinct !{!63, !6}
!64 = distinct !{!64, !6}
!65 = distinct !{!65, !6}
!66 = distinct !{!66, !6}
!67 = distinct !{!67, !6}
!68 = distinct !{!68, !6}
!69 = distinct !{!69, !6}
!70 = distinct !{!70, !6}
!71 = distinct !{!71, !6}
!72 = distinct !{!72, !6}
!73 = distinct !{!73, !6}
!74 = distinct !{!74, !6}
!75 = distinct !{!75, !6}
!76 = distinct !{!76, !6}
!77 = distinct !{!77, !6}
!78 = distinct !{!78, !6}
!79 = distinct !{!79, !6}
!80 = distinct !{!80, !6}
!81 = distinct !{!81, !6}
!82 = distinct !{!82, !6}
!83 = distinct !{!83, !6}
!84 = distinct !{!84, !6}
!85 = distinct !{!85, !6}
!86 = distinct !{!86, !6}
!87 = distinct !{!87, !6}
!88 = distinct !{!88, !6}
!89 = distinct !{!89, !6}
!90 = distinct !{!90, !6}
!91 = distinct !{!91, !6}
!92 = distinct !{!92, !6}
!93 = distinct !{!93, !6}
!94 = distinct !{!94, !6}
!95 = distinct !{!95, !6}
!96 = distinct !{!96, !6}
!97 = distinct !{!97, !6}
!98 = distinct !{!98, !6}
!99 = distinct !{!99, !6}
!100 = distinct !{!100, !6}
!101 = distinct !{!101, !6}
!102 = distinct !{!102, !6}
!103 = distinct !{!103, !6}
!104 = distinct !{!104, !6}
!105 = distinct !{!105, !6}
!106 = distinct !{!106, !6}
!107 = distinct !{!107, !6}
!108 = distinct !{!108, !6}
