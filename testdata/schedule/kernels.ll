; ModuleID = 'kernels.c'
source_filename = "kernels.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @product(i64 noundef %n, ptr noundef %A, ptr noundef %B, ptr noundef %C) #0 {
entry:
  %n.addr = alloca i64, align 8
  %A.addr = alloca ptr, align 8
  %B.addr = alloca ptr, align 8
  %C.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  %j = alloca i64, align 8
  %sum = alloca double, align 8
  %k = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
  store ptr %A, ptr %A.addr, align 8
  store ptr %B, ptr %B.addr, align 8
  store ptr %C, ptr %C.addr, align 8
  %0 = load i64, ptr %n.addr, align 8
  %1 = load i64, ptr %n.addr, align 8
  %2 = load i64, ptr %n.addr, align 8
  %3 = load i64, ptr %n.addr, align 8
  %4 = load i64, ptr %n.addr, align 8
  %5 = load i64, ptr %n.addr, align 8
  store i64 0, ptr %i, align 8
  br label %for.cond

for.cond:                                         ; preds = %for.inc15, %entry
  %6 = load i64, ptr %i, align 8
  %7 = load i64, ptr %n.addr, align 8
  %cmp = icmp slt i64 %6, %7
  br i1 %cmp, label %for.body, label %for.end17

for.body:                                         ; preds = %for.cond
  store i64 0, ptr %j, align 8
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc12, %for.body
  %8 = load i64, ptr %j, align 8
  %9 = load i64, ptr %n.addr, align 8
  %cmp2 = icmp slt i64 %8, %9
  br i1 %cmp2, label %for.body3, label %for.end14

for.body3:                                        ; preds = %for.cond1
  store double 0.000000e+00, ptr %sum, align 8
  store i64 0, ptr %k, align 8
  br label %for.cond4

for.cond4:                                        ; preds = %for.inc, %for.body3
  %10 = load i64, ptr %k, align 8
  %11 = load i64, ptr %n.addr, align 8
  %cmp5 = icmp slt i64 %10, %11
  br i1 %cmp5, label %for.body6, label %for.end

for.body6:                                        ; preds = %for.cond4
  %12 = load ptr, ptr %A.addr, align 8
  %13 = load i64, ptr %i, align 8
  %14 = mul nsw i64 %13, %1
  %arrayidx = getelementptr inbounds double, ptr %12, i64 %14
  %15 = load i64, ptr %k, align 8
  %arrayidx7 = getelementptr inbounds double, ptr %arrayidx, i64 %15
  %16 = load double, ptr %arrayidx7, align 8
  %17 = load ptr, ptr %B.addr, align 8
  %18 = load i64, ptr %k, align 8
  %19 = mul nsw i64 %18, %3
  %arrayidx8 = getelementptr inbounds double, ptr %17, i64 %19
  %20 = load i64, ptr %j, align 8
  %arrayidx9 = getelementptr inbounds double, ptr %arrayidx8, i64 %20
  %21 = load double, ptr %arrayidx9, align 8
  %22 = load double, ptr %sum, align 8
  %23 = call double @llvm.fmuladd.f64(double %16, double %21, double %22)
  store double %23, ptr %sum, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body6
  %24 = load i64, ptr %k, align 8
  %inc = add nsw i64 %24, 1
  store i64 %inc, ptr %k, align 8
  br label %for.cond4, !llvm.loop !6

for.end:                                          ; preds = %for.cond4
  %25 = load double, ptr %sum, align 8
  %26 = load ptr, ptr %C.addr, align 8
  %27 = load i64, ptr %i, align 8
  %28 = mul nsw i64 %27, %5
  %arrayidx10 = getelementptr inbounds double, ptr %26, i64 %28
  %29 = load i64, ptr %j, align 8
  %arrayidx11 = getelementptr inbounds double, ptr %arrayidx10, i64 %29
  store double %25, ptr %arrayidx11, align 8
  br label %for.inc12

for.inc12:                                        ; preds = %for.end
  %30 = load i64, ptr %j, align 8
  %inc13 = add nsw i64 %30, 1
  store i64 %inc13, ptr %j, align 8
  br label %for.cond1, !llvm.loop !8

for.end14:                                        ; preds = %for.cond1
  br label %for.inc15

for.inc15:                                        ; preds = %for.end14
  %31 = load i64, ptr %i, align 8
  %inc16 = add nsw i64 %31, 1
  store i64 %inc16, ptr %i, align 8
  br label %for.cond, !llvm.loop !9

for.end17:                                        ; preds = %for.cond
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @columns(i64 noundef %n, ptr noundef %A) #0 {
entry:
  %n.addr = alloca i64, align 8
  %A.addr = alloca ptr, align 8
  %j = alloca i64, align 8
  %i = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
  store ptr %A, ptr %A.addr, align 8
  %0 = load i64, ptr %n.addr, align 8
  %1 = load i64, ptr %n.addr, align 8
  store i64 0, ptr %j, align 8
  br label %for.cond

for.cond:                                         ; preds = %for.inc5, %entry
  %2 = load i64, ptr %j, align 8
  %3 = load i64, ptr %n.addr, align 8
  %cmp = icmp slt i64 %2, %3
  br i1 %cmp, label %for.body, label %for.end7

for.body:                                         ; preds = %for.cond
  store i64 0, ptr %i, align 8
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %4 = load i64, ptr %i, align 8
  %5 = load i64, ptr %n.addr, align 8
  %cmp2 = icmp slt i64 %4, %5
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %6 = load ptr, ptr %A.addr, align 8
  %7 = load i64, ptr %i, align 8
  %8 = mul nsw i64 %7, %1
  %arrayidx = getelementptr inbounds float, ptr %6, i64 %8
  %9 = load i64, ptr %j, align 8
  %arrayidx4 = getelementptr inbounds float, ptr %arrayidx, i64 %9
  %10 = load float, ptr %arrayidx4, align 4
  %mul = fmul float %10, 2.000000e+00
  store float %mul, ptr %arrayidx4, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %11 = load i64, ptr %i, align 8
  %inc = add nsw i64 %11, 1
  store i64 %inc, ptr %i, align 8
  br label %for.cond1, !llvm.loop !10

for.end:                                          ; preds = %for.cond1
  br label %for.inc5

for.inc5:                                         ; preds = %for.end
  %12 = load i64, ptr %j, align 8
  %inc6 = add nsw i64 %12, 1
  store i64 %inc6, ptr %j, align 8
  br label %for.cond, !llvm.loop !11

for.end7:                                         ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @rows(i64 noundef %n, ptr noundef %A) #0 {
entry:
  %n.addr = alloca i64, align 8
  %A.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  %j = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
  store ptr %A, ptr %A.addr, align 8
  %0 = load i64, ptr %n.addr, align 8
  %1 = load i64, ptr %n.addr, align 8
  store i64 0, ptr %i, align 8
  br label %for.cond

for.cond:                                         ; preds = %for.inc5, %entry
  %2 = load i64, ptr %i, align 8
  %3 = load i64, ptr %n.addr, align 8
  %cmp = icmp slt i64 %2, %3
  br i1 %cmp, label %for.body, label %for.end7

for.body:                                         ; preds = %for.cond
  store i64 0, ptr %j, align 8
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %4 = load i64, ptr %j, align 8
  %5 = load i64, ptr %n.addr, align 8
  %cmp2 = icmp slt i64 %4, %5
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %6 = load ptr, ptr %A.addr, align 8
  %7 = load i64, ptr %i, align 8
  %8 = mul nsw i64 %7, %1
  %arrayidx = getelementptr inbounds float, ptr %6, i64 %8
  %9 = load i64, ptr %j, align 8
  %arrayidx4 = getelementptr inbounds float, ptr %arrayidx, i64 %9
  %10 = load float, ptr %arrayidx4, align 4
  %mul = fmul float %10, 2.000000e+00
  store float %mul, ptr %arrayidx4, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %11 = load i64, ptr %j, align 8
  %inc = add nsw i64 %11, 1
  store i64 %inc, ptr %j, align 8
  br label %for.cond1, !llvm.loop !12

for.end:                                          ; preds = %for.cond1
  br label %for.inc5

for.inc5:                                         ; preds = %for.end
  %12 = load i64, ptr %i, align 8
  %inc6 = add nsw i64 %12, 1
  store i64 %inc6, ptr %i, align 8
  br label %for.cond, !llvm.loop !13

for.end7:                                         ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @heat(i64 noundef %steps, i64 noundef %n, ptr noundef %u, ptr noundef %v) #0 {
entry:
  %steps.addr = alloca i64, align 8
  %n.addr = alloca i64, align 8
  %u.addr = alloca ptr, align 8
  %v.addr = alloca ptr, align 8
  %t = alloca i64, align 8
  %x = alloca i64, align 8
  %x8 = alloca i64, align 8
  store i64 %steps, ptr %steps.addr, align 8
  store i64 %n, ptr %n.addr, align 8
  store ptr %u, ptr %u.addr, align 8
  store ptr %v, ptr %v.addr, align 8
  %0 = load i64, ptr %n.addr, align 8
  %1 = load i64, ptr %n.addr, align 8
  store i64 0, ptr %t, align 8
  br label %for.cond

for.cond:                                         ; preds = %for.inc22, %entry
  %2 = load i64, ptr %t, align 8
  %3 = load i64, ptr %steps.addr, align 8
  %cmp = icmp slt i64 %2, %3
  br i1 %cmp, label %for.body, label %for.end24

for.body:                                         ; preds = %for.cond
  store i64 1, ptr %x, align 8
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %4 = load i64, ptr %x, align 8
  %5 = load i64, ptr %n.addr, align 8
  %sub = sub nsw i64 %5, 1
  %cmp2 = icmp slt i64 %4, %sub
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %6 = load ptr, ptr %u.addr, align 8
  %7 = load i64, ptr %x, align 8
  %sub4 = sub nsw i64 %7, 1
  %arrayidx = getelementptr inbounds double, ptr %6, i64 %sub4
  %8 = load double, ptr %arrayidx, align 8
  %9 = load ptr, ptr %u.addr, align 8
  %10 = load i64, ptr %x, align 8
  %add = add nsw i64 %10, 1
  %arrayidx5 = getelementptr inbounds double, ptr %9, i64 %add
  %11 = load double, ptr %arrayidx5, align 8
  %add6 = fadd double %8, %11
  %12 = load ptr, ptr %v.addr, align 8
  %13 = load i64, ptr %x, align 8
  %arrayidx7 = getelementptr inbounds double, ptr %12, i64 %13
  store double %add6, ptr %arrayidx7, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %14 = load i64, ptr %x, align 8
  %inc = add nsw i64 %14, 1
  store i64 %inc, ptr %x, align 8
  br label %for.cond1, !llvm.loop !14

for.end:                                          ; preds = %for.cond1
  store i64 1, ptr %x8, align 8
  br label %for.cond9

for.cond9:                                        ; preds = %for.inc19, %for.end
  %15 = load i64, ptr %x8, align 8
  %16 = load i64, ptr %n.addr, align 8
  %sub10 = sub nsw i64 %16, 1
  %cmp11 = icmp slt i64 %15, %sub10
  br i1 %cmp11, label %for.body12, label %for.end21

for.body12:                                       ; preds = %for.cond9
  %17 = load ptr, ptr %v.addr, align 8
  %18 = load i64, ptr %x8, align 8
  %sub13 = sub nsw i64 %18, 1
  %arrayidx14 = getelementptr inbounds double, ptr %17, i64 %sub13
  %19 = load double, ptr %arrayidx14, align 8
  %20 = load ptr, ptr %v.addr, align 8
  %21 = load i64, ptr %x8, align 8
  %add15 = add nsw i64 %21, 1
  %arrayidx16 = getelementptr inbounds double, ptr %20, i64 %add15
  %22 = load double, ptr %arrayidx16, align 8
  %add17 = fadd double %19, %22
  %23 = load ptr, ptr %u.addr, align 8
  %24 = load i64, ptr %x8, align 8
  %arrayidx18 = getelementptr inbounds double, ptr %23, i64 %24
  store double %add17, ptr %arrayidx18, align 8
  br label %for.inc19

for.inc19:                                        ; preds = %for.body12
  %25 = load i64, ptr %x8, align 8
  %inc20 = add nsw i64 %25, 1
  store i64 %inc20, ptr %x8, align 8
  br label %for.cond9, !llvm.loop !15

for.end21:                                        ; preds = %for.cond9
  br label %for.inc22

for.inc22:                                        ; preds = %for.end21
  %26 = load i64, ptr %t, align 8
  %inc23 = add nsw i64 %26, 1
  store i64 %inc23, ptr %t, align 8
  br label %for.cond, !llvm.loop !16

for.end24:                                        ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @sweep(i64 noundef %n, ptr noundef %g) #0 {
entry:
  %n.addr = alloca i64, align 8
  %g.addr = alloca ptr, align 8
  %y = alloca i64, align 8
  %x = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
  store ptr %g, ptr %g.addr, align 8
  %0 = load i64, ptr %n.addr, align 8
  %1 = load i64, ptr %n.addr, align 8
  store i64 1, ptr %y, align 8
  br label %for.cond

for.cond:                                         ; preds = %for.inc15, %entry
  %2 = load i64, ptr %y, align 8
  %3 = load i64, ptr %n.addr, align 8
  %cmp = icmp slt i64 %2, %3
  br i1 %cmp, label %for.body, label %for.end17

for.body:                                         ; preds = %for.cond
  store i64 1, ptr %x, align 8
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %4 = load i64, ptr %x, align 8
  %5 = load i64, ptr %n.addr, align 8
  %sub = sub nsw i64 %5, 1
  %cmp2 = icmp slt i64 %4, %sub
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %6 = load ptr, ptr %g.addr, align 8
  %7 = load i64, ptr %y, align 8
  %8 = mul nsw i64 %7, %1
  %arrayidx = getelementptr inbounds double, ptr %6, i64 %8
  %9 = load i64, ptr %x, align 8
  %sub4 = sub nsw i64 %9, 1
  %arrayidx5 = getelementptr inbounds double, ptr %arrayidx, i64 %sub4
  %10 = load double, ptr %arrayidx5, align 8
  %11 = load ptr, ptr %g.addr, align 8
  %12 = load i64, ptr %y, align 8
  %sub6 = sub nsw i64 %12, 1
  %13 = mul nsw i64 %sub6, %1
  %arrayidx7 = getelementptr inbounds double, ptr %11, i64 %13
  %14 = load i64, ptr %x, align 8
  %add = add nsw i64 %14, 1
  %arrayidx8 = getelementptr inbounds double, ptr %arrayidx7, i64 %add
  %15 = load double, ptr %arrayidx8, align 8
  %add9 = fadd double %10, %15
  %16 = load ptr, ptr %g.addr, align 8
  %17 = load i64, ptr %y, align 8
  %sub10 = sub nsw i64 %17, 1
  %18 = mul nsw i64 %sub10, %1
  %arrayidx11 = getelementptr inbounds double, ptr %16, i64 %18
  %19 = load i64, ptr %x, align 8
  %arrayidx12 = getelementptr inbounds double, ptr %arrayidx11, i64 %19
  %20 = load double, ptr %arrayidx12, align 8
  %mul = fmul double %add9, %20
  %21 = load ptr, ptr %g.addr, align 8
  %22 = load i64, ptr %y, align 8
  %23 = mul nsw i64 %22, %1
  %arrayidx13 = getelementptr inbounds double, ptr %21, i64 %23
  %24 = load i64, ptr %x, align 8
  %arrayidx14 = getelementptr inbounds double, ptr %arrayidx13, i64 %24
  store double %mul, ptr %arrayidx14, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %25 = load i64, ptr %x, align 8
  %inc = add nsw i64 %25, 1
  store i64 %inc, ptr %x, align 8
  br label %for.cond1, !llvm.loop !17

for.end:                                          ; preds = %for.cond1
  br label %for.inc15

for.inc15:                                        ; preds = %for.end
  %26 = load i64, ptr %y, align 8
  %inc16 = add nsw i64 %26, 1
  store i64 %inc16, ptr %y, align 8
  br label %for.cond, !llvm.loop !18

for.end17:                                        ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @edged(i64 noundef %n, ptr noundef %g) #0 {
entry:
  %n.addr = alloca i64, align 8
  %g.addr = alloca ptr, align 8
  %y = alloca i64, align 8
  %x = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
  store ptr %g, ptr %g.addr, align 8
  %0 = load i64, ptr %n.addr, align 8
  %1 = load i64, ptr %n.addr, align 8
  store i64 1, ptr %y, align 8
  br label %for.cond

for.cond:                                         ; preds = %for.inc22, %entry
  %2 = load i64, ptr %y, align 8
  %3 = load i64, ptr %n.addr, align 8
  %cmp = icmp slt i64 %2, %3
  br i1 %cmp, label %for.body, label %for.end24

for.body:                                         ; preds = %for.cond
  store i64 0, ptr %x, align 8
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %4 = load i64, ptr %x, align 8
  %5 = load i64, ptr %n.addr, align 8
  %sub = sub nsw i64 %5, 1
  %cmp2 = icmp slt i64 %4, %sub
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %6 = load i64, ptr %x, align 8
  %cmp4 = icmp eq i64 %6, 0
  br i1 %cmp4, label %if.then, label %if.else

if.then:                                          ; preds = %for.body3
  %7 = load ptr, ptr %g.addr, align 8
  %8 = load i64, ptr %y, align 8
  %sub5 = sub nsw i64 %8, 1
  %9 = mul nsw i64 %sub5, %1
  %arrayidx = getelementptr inbounds double, ptr %7, i64 %9
  %10 = load i64, ptr %x, align 8
  %add = add nsw i64 %10, 1
  %arrayidx6 = getelementptr inbounds double, ptr %arrayidx, i64 %add
  %11 = load double, ptr %arrayidx6, align 8
  %12 = load ptr, ptr %g.addr, align 8
  %13 = load i64, ptr %y, align 8
  %14 = mul nsw i64 %13, %1
  %arrayidx7 = getelementptr inbounds double, ptr %12, i64 %14
  %15 = load i64, ptr %x, align 8
  %arrayidx8 = getelementptr inbounds double, ptr %arrayidx7, i64 %15
  store double %11, ptr %arrayidx8, align 8
  br label %if.end

if.else:                                          ; preds = %for.body3
  %16 = load ptr, ptr %g.addr, align 8
  %17 = load i64, ptr %y, align 8
  %18 = mul nsw i64 %17, %1
  %arrayidx9 = getelementptr inbounds double, ptr %16, i64 %18
  %19 = load i64, ptr %x, align 8
  %sub10 = sub nsw i64 %19, 1
  %arrayidx11 = getelementptr inbounds double, ptr %arrayidx9, i64 %sub10
  %20 = load double, ptr %arrayidx11, align 8
  %21 = load ptr, ptr %g.addr, align 8
  %22 = load i64, ptr %y, align 8
  %sub12 = sub nsw i64 %22, 1
  %23 = mul nsw i64 %sub12, %1
  %arrayidx13 = getelementptr inbounds double, ptr %21, i64 %23
  %24 = load i64, ptr %x, align 8
  %add14 = add nsw i64 %24, 1
  %arrayidx15 = getelementptr inbounds double, ptr %arrayidx13, i64 %add14
  %25 = load double, ptr %arrayidx15, align 8
  %add16 = fadd double %20, %25
  %26 = load ptr, ptr %g.addr, align 8
  %27 = load i64, ptr %y, align 8
  %sub17 = sub nsw i64 %27, 1
  %28 = mul nsw i64 %sub17, %1
  %arrayidx18 = getelementptr inbounds double, ptr %26, i64 %28
  %29 = load i64, ptr %x, align 8
  %arrayidx19 = getelementptr inbounds double, ptr %arrayidx18, i64 %29
  %30 = load double, ptr %arrayidx19, align 8
  %mul = fmul double %add16, %30
  %31 = load ptr, ptr %g.addr, align 8
  %32 = load i64, ptr %y, align 8
  %33 = mul nsw i64 %32, %1
  %arrayidx20 = getelementptr inbounds double, ptr %31, i64 %33
  %34 = load i64, ptr %x, align 8
  %arrayidx21 = getelementptr inbounds double, ptr %arrayidx20, i64 %34
  store double %mul, ptr %arrayidx21, align 8
  br label %if.end

if.end:                                           ; preds = %if.else, %if.then
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %35 = load i64, ptr %x, align 8
  %inc = add nsw i64 %35, 1
  store i64 %inc, ptr %x, align 8
  br label %for.cond1, !llvm.loop !19

for.end:                                          ; preds = %for.cond1
  br label %for.inc22

for.inc22:                                        ; preds = %for.end
  %36 = load i64, ptr %y, align 8
  %inc23 = add nsw i64 %36, 1
  store i64 %inc23, ptr %y, align 8
  br label %for.cond, !llvm.loop !20

for.end24:                                        ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @paths(i64 noundef %n, ptr noundef %d) #0 {
entry:
  %n.addr = alloca i64, align 8
  %d.addr = alloca ptr, align 8
  %via = alloca i64, align 8
  %a = alloca i64, align 8
  %b = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
  store ptr %d, ptr %d.addr, align 8
  %0 = load i64, ptr %n.addr, align 8
  %1 = load i64, ptr %n.addr, align 8
  store i64 0, ptr %via, align 8
  br label %for.cond

for.cond:                                         ; preds = %for.inc15, %entry
  %2 = load i64, ptr %via, align 8
  %3 = load i64, ptr %n.addr, align 8
  %cmp = icmp slt i64 %2, %3
  br i1 %cmp, label %for.body, label %for.end17

for.body:                                         ; preds = %for.cond
  store i64 0, ptr %a, align 8
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc12, %for.body
  %4 = load i64, ptr %a, align 8
  %5 = load i64, ptr %n.addr, align 8
  %cmp2 = icmp slt i64 %4, %5
  br i1 %cmp2, label %for.body3, label %for.end14

for.body3:                                        ; preds = %for.cond1
  store i64 0, ptr %b, align 8
  br label %for.cond4

for.cond4:                                        ; preds = %for.inc, %for.body3
  %6 = load i64, ptr %b, align 8
  %7 = load i64, ptr %n.addr, align 8
  %cmp5 = icmp slt i64 %6, %7
  br i1 %cmp5, label %for.body6, label %for.end

for.body6:                                        ; preds = %for.cond4
  %8 = load ptr, ptr %d.addr, align 8
  %9 = load i64, ptr %a, align 8
  %10 = mul nsw i64 %9, %1
  %arrayidx = getelementptr inbounds i32, ptr %8, i64 %10
  %11 = load i64, ptr %via, align 8
  %arrayidx7 = getelementptr inbounds i32, ptr %arrayidx, i64 %11
  %12 = load i32, ptr %arrayidx7, align 4
  %13 = load ptr, ptr %d.addr, align 8
  %14 = load i64, ptr %via, align 8
  %15 = mul nsw i64 %14, %1
  %arrayidx8 = getelementptr inbounds i32, ptr %13, i64 %15
  %16 = load i64, ptr %b, align 8
  %arrayidx9 = getelementptr inbounds i32, ptr %arrayidx8, i64 %16
  %17 = load i32, ptr %arrayidx9, align 4
  %and = and i32 %12, %17
  %18 = load ptr, ptr %d.addr, align 8
  %19 = load i64, ptr %a, align 8
  %20 = mul nsw i64 %19, %1
  %arrayidx10 = getelementptr inbounds i32, ptr %18, i64 %20
  %21 = load i64, ptr %b, align 8
  %arrayidx11 = getelementptr inbounds i32, ptr %arrayidx10, i64 %21
  %22 = load i32, ptr %arrayidx11, align 4
  %or = or i32 %22, %and
  store i32 %or, ptr %arrayidx11, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body6
  %23 = load i64, ptr %b, align 8
  %inc = add nsw i64 %23, 1
  store i64 %inc, ptr %b, align 8
  br label %for.cond4, !llvm.loop !21

for.end:                                          ; preds = %for.cond4
  br label %for.inc12

for.inc12:                                        ; preds = %for.end
  %24 = load i64, ptr %a, align 8
  %inc13 = add nsw i64 %24, 1
  store i64 %inc13, ptr %a, align 8
  br label %for.cond1, !llvm.loop !22

for.end14:                                        ; preds = %for.cond1
  br label %for.inc15

for.inc15:                                        ; preds = %for.end14
  %25 = load i64, ptr %via, align 8
  %inc16 = add nsw i64 %25, 1
  store i64 %inc16, ptr %via, align 8
  br label %for.cond, !llvm.loop !23

for.end17:                                        ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @total(i64 noundef %n, ptr noundef %a) #0 {
entry:
  %n.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %sum = alloca i32, align 4
  %i = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
  store ptr %a, ptr %a.addr, align 8
  store i32 7, ptr %sum, align 4
  store i64 0, ptr %i, align 8
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i64, ptr %i, align 8
  %1 = load i64, ptr %n.addr, align 8
  %cmp = icmp slt i64 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8
  %3 = load i64, ptr %i, align 8
  %arrayidx = getelementptr inbounds i32, ptr %2, i64 %3
  %4 = load i32, ptr %arrayidx, align 4
  %shr = ashr i32 %4, 8
  %5 = load i32, ptr %sum, align 4
  %add = add nsw i32 %5, %shr
  store i32 %add, ptr %sum, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %6 = load i64, ptr %i, align 8
  %inc = add nsw i64 %6, 1
  store i64 %inc, ptr %i, align 8
  br label %for.cond, !llvm.loop !24

for.end:                                          ; preds = %for.cond
  %7 = load i32, ptr %sum, align 4
  ret i32 %7
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @least(i64 noundef %n, ptr noundef %a) #0 {
entry:
  %n.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %best = alloca i32, align 4
  %i = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
  store ptr %a, ptr %a.addr, align 8
  store i32 1000, ptr %best, align 4
  store i64 0, ptr %i, align 8
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i64, ptr %i, align 8
  %1 = load i64, ptr %n.addr, align 8
  %cmp = icmp slt i64 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8
  %3 = load i64, ptr %i, align 8
  %arrayidx = getelementptr inbounds i32, ptr %2, i64 %3
  %4 = load i32, ptr %arrayidx, align 4
  %5 = load i32, ptr %best, align 4
  %cmp1 = icmp slt i32 %4, %5
  br i1 %cmp1, label %cond.true, label %cond.false

cond.true:                                        ; preds = %for.body
  %6 = load ptr, ptr %a.addr, align 8
  %7 = load i64, ptr %i, align 8
  %arrayidx2 = getelementptr inbounds i32, ptr %6, i64 %7
  %8 = load i32, ptr %arrayidx2, align 4
  br label %cond.end

cond.false:                                       ; preds = %for.body
  %9 = load i32, ptr %best, align 4
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %8, %cond.true ], [ %9, %cond.false ]
  store i32 %cond, ptr %best, align 4
  br label %for.inc

for.inc:                                          ; preds = %cond.end
  %10 = load i64, ptr %i, align 8
  %inc = add nsw i64 %10, 1
  store i64 %inc, ptr %i, align 8
  br label %for.cond, !llvm.loop !25

for.end:                                          ; preds = %for.cond
  %11 = load i32, ptr %best, align 4
  ret i32 %11
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local double @real_total(i64 noundef %n, ptr noundef %a) #0 {
entry:
  %n.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %sum = alloca double, align 8
  %i = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
  store ptr %a, ptr %a.addr, align 8
  store double 0.000000e+00, ptr %sum, align 8
  store i64 0, ptr %i, align 8
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i64, ptr %i, align 8
  %1 = load i64, ptr %n.addr, align 8
  %cmp = icmp slt i64 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8
  %3 = load i64, ptr %i, align 8
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %3
  %4 = load double, ptr %arrayidx, align 8
  %5 = load double, ptr %sum, align 8
  %add = fadd double %5, %4
  store double %add, ptr %sum, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %6 = load i64, ptr %i, align 8
  %inc = add nsw i64 %6, 1
  store i64 %inc, ptr %i, align 8
  br label %for.cond, !llvm.loop !26

for.end:                                          ; preds = %for.cond
  %7 = load double, ptr %sum, align 8
  ret double %7
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @running(i64 noundef %n, ptr noundef %a, ptr noundef %b) #0 {
entry:
  %n.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %sum = alloca i32, align 4
  %i = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
  store ptr %a, ptr %a.addr, align 8
  store ptr %b, ptr %b.addr, align 8
  store i32 0, ptr %sum, align 4
  store i64 0, ptr %i, align 8
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i64, ptr %i, align 8
  %1 = load i64, ptr %n.addr, align 8
  %cmp = icmp slt i64 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8
  %3 = load i64, ptr %i, align 8
  %arrayidx = getelementptr inbounds i32, ptr %2, i64 %3
  %4 = load i32, ptr %arrayidx, align 4
  %5 = load i32, ptr %sum, align 4
  %add = add i32 %5, %4
  store i32 %add, ptr %sum, align 4
  %6 = load ptr, ptr %b.addr, align 8
  %7 = load i64, ptr %i, align 8
  %arrayidx1 = getelementptr inbounds i32, ptr %6, i64 %7
  store i32 %add, ptr %arrayidx1, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %8 = load i64, ptr %i, align 8
  %inc = add nsw i64 %8, 1
  store i64 %inc, ptr %i, align 8
  br label %for.cond, !llvm.loop !27

for.end:                                          ; preds = %for.cond
  %9 = load i32, ptr %sum, align 4
  ret i32 %9
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @mirror(i64 noundef %n, ptr noundef %A, ptr noundef %row) #0 {
entry:
  %n.addr = alloca i64, align 8
  %A.addr = alloca ptr, align 8
  %row.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  %j = alloca i64, align 8
  %j6 = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
  store ptr %A, ptr %A.addr, align 8
  store ptr %row, ptr %row.addr, align 8
  %0 = load i64, ptr %n.addr, align 8
  %1 = load i64, ptr %n.addr, align 8
  store i64 0, ptr %i, align 8
  br label %for.cond

for.cond:                                         ; preds = %for.inc17, %entry
  %2 = load i64, ptr %i, align 8
  %3 = load i64, ptr %n.addr, align 8
  %cmp = icmp slt i64 %2, %3
  br i1 %cmp, label %for.body, label %for.end19

for.body:                                         ; preds = %for.cond
  store i64 0, ptr %j, align 8
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %4 = load i64, ptr %j, align 8
  %5 = load i64, ptr %n.addr, align 8
  %cmp2 = icmp slt i64 %4, %5
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %6 = load ptr, ptr %A.addr, align 8
  %7 = load i64, ptr %i, align 8
  %8 = mul nsw i64 %7, %1
  %arrayidx = getelementptr inbounds float, ptr %6, i64 %8
  %9 = load i64, ptr %j, align 8
  %arrayidx4 = getelementptr inbounds float, ptr %arrayidx, i64 %9
  %10 = load float, ptr %arrayidx4, align 4
  %11 = load ptr, ptr %row.addr, align 8
  %12 = load i64, ptr %j, align 8
  %arrayidx5 = getelementptr inbounds float, ptr %11, i64 %12
  store float %10, ptr %arrayidx5, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %13 = load i64, ptr %j, align 8
  %inc = add nsw i64 %13, 1
  store i64 %inc, ptr %j, align 8
  br label %for.cond1, !llvm.loop !28

for.end:                                          ; preds = %for.cond1
  store i64 0, ptr %j6, align 8
  br label %for.cond7

for.cond7:                                        ; preds = %for.inc14, %for.end
  %14 = load i64, ptr %j6, align 8
  %15 = load i64, ptr %n.addr, align 8
  %cmp8 = icmp slt i64 %14, %15
  br i1 %cmp8, label %for.body9, label %for.end16

for.body9:                                        ; preds = %for.cond7
  %16 = load ptr, ptr %row.addr, align 8
  %17 = load i64, ptr %n.addr, align 8
  %sub = sub nsw i64 %17, 1
  %18 = load i64, ptr %j6, align 8
  %sub10 = sub nsw i64 %sub, %18
  %arrayidx11 = getelementptr inbounds float, ptr %16, i64 %sub10
  %19 = load float, ptr %arrayidx11, align 4
  %20 = load ptr, ptr %A.addr, align 8
  %21 = load i64, ptr %i, align 8
  %22 = mul nsw i64 %21, %1
  %arrayidx12 = getelementptr inbounds float, ptr %20, i64 %22
  %23 = load i64, ptr %j6, align 8
  %arrayidx13 = getelementptr inbounds float, ptr %arrayidx12, i64 %23
  %24 = load float, ptr %arrayidx13, align 4
  %add = fadd float %24, %19
  store float %add, ptr %arrayidx13, align 4
  br label %for.inc14

for.inc14:                                        ; preds = %for.body9
  %25 = load i64, ptr %j6, align 8
  %inc15 = add nsw i64 %25, 1
  store i64 %inc15, ptr %j6, align 8
  br label %for.cond7, !llvm.loop !29

for.end16:                                        ; preds = %for.cond7
  br label %for.inc17

for.inc17:                                        ; preds = %for.end16
  %26 = load i64, ptr %i, align 8
  %inc18 = add nsw i64 %26, 1
  store i64 %inc18, ptr %i, align 8
  br label %for.cond, !llvm.loop !30

for.end19:                                        ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @last(i64 noundef %n, ptr noundef %a, ptr noundef %b, ptr noundef %c) #0 {
entry:
  %n.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %c.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  %twice = alloca double, align 8
  store i64 %n, ptr %n.addr, align 8
  store ptr %a, ptr %a.addr, align 8
  store ptr %b, ptr %b.addr, align 8
  store ptr %c, ptr %c.addr, align 8
  store i64 0, ptr %i, align 8
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i64, ptr %i, align 8
  %1 = load i64, ptr %n.addr, align 8
  %cmp = icmp slt i64 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8
  %3 = load i64, ptr %i, align 8
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %3
  %4 = load double, ptr %arrayidx, align 8
  %mul = fmul double 2.000000e+00, %4
  store double %mul, ptr %twice, align 8
  %5 = load double, ptr %twice, align 8
  %6 = load ptr, ptr %b.addr, align 8
  %7 = load i64, ptr %i, align 8
  %arrayidx1 = getelementptr inbounds double, ptr %6, i64 %7
  store double %5, ptr %arrayidx1, align 8
  %8 = load i64, ptr %i, align 8
  %9 = load i64, ptr %n.addr, align 8
  %sub = sub nsw i64 %9, 1
  %cmp2 = icmp eq i64 %8, %sub
  br i1 %cmp2, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %10 = load double, ptr %twice, align 8
  %11 = load ptr, ptr %c.addr, align 8
  store double %10, ptr %11, align 8
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %12 = load i64, ptr %i, align 8
  %inc = add nsw i64 %12, 1
  store i64 %inc, ptr %i, align 8
  br label %for.cond, !llvm.loop !31

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @upper(i64 noundef %n, ptr noundef %a, ptr noundef %b) #0 {
entry:
  %n.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  %j = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
  store ptr %a, ptr %a.addr, align 8
  store ptr %b, ptr %b.addr, align 8
  store i64 0, ptr %i, align 8
  br label %for.cond

for.cond:                                         ; preds = %for.inc5, %entry
  %0 = load i64, ptr %i, align 8
  %1 = load i64, ptr %n.addr, align 8
  %cmp = icmp slt i64 %0, %1
  br i1 %cmp, label %for.body, label %for.end7

for.body:                                         ; preds = %for.cond
  %2 = load i64, ptr %i, align 8
  store i64 %2, ptr %j, align 8
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %3 = load i64, ptr %j, align 8
  %4 = load i64, ptr %n.addr, align 8
  %cmp2 = icmp slt i64 %3, %4
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %5 = load ptr, ptr %a.addr, align 8
  %6 = load i64, ptr %j, align 8
  %arrayidx = getelementptr inbounds double, ptr %5, i64 %6
  %7 = load double, ptr %arrayidx, align 8
  %8 = load ptr, ptr %b.addr, align 8
  %9 = load i64, ptr %i, align 8
  %10 = load i64, ptr %n.addr, align 8
  %mul = mul nsw i64 %9, %10
  %11 = load i64, ptr %j, align 8
  %add = add nsw i64 %mul, %11
  %arrayidx4 = getelementptr inbounds double, ptr %8, i64 %add
  store double %7, ptr %arrayidx4, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %12 = load i64, ptr %j, align 8
  %inc = add nsw i64 %12, 1
  store i64 %inc, ptr %j, align 8
  br label %for.cond1, !llvm.loop !32

for.end:                                          ; preds = %for.cond1
  br label %for.inc5

for.inc5:                                         ; preds = %for.end
  %13 = load i64, ptr %i, align 8
  %inc6 = add nsw i64 %13, 1
  store i64 %inc6, ptr %i, align 8
  br label %for.cond, !llvm.loop !33

for.end7:                                         ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @spread_rows(ptr noundef %A, ptr noundef %x, ptr noundef %y) #0 {
entry:
  %A.addr = alloca ptr, align 8
  %x.addr = alloca ptr, align 8
  %y.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  %sum = alloca float, align 4
  %j = alloca i64, align 8
  store ptr %A, ptr %A.addr, align 8
  store ptr %x, ptr %x.addr, align 8
  store ptr %y, ptr %y.addr, align 8
  store i64 0, ptr %i, align 8
  br label %for.cond

for.cond:                                         ; preds = %for.inc7, %entry
  %0 = load i64, ptr %i, align 8
  %cmp = icmp slt i64 %0, 1000
  br i1 %cmp, label %for.body, label %for.end9

for.body:                                         ; preds = %for.cond
  store float 0.000000e+00, ptr %sum, align 4
  store i64 0, ptr %j, align 8
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %1 = load i64, ptr %j, align 8
  %cmp2 = icmp slt i64 %1, 1000
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %2 = load ptr, ptr %A.addr, align 8
  %3 = load i64, ptr %i, align 8
  %arrayidx = getelementptr inbounds [1000 x float], ptr %2, i64 %3
  %4 = load i64, ptr %j, align 8
  %arrayidx4 = getelementptr inbounds [1000 x float], ptr %arrayidx, i64 0, i64 %4
  %5 = load float, ptr %arrayidx4, align 4
  %6 = load ptr, ptr %x.addr, align 8
  %7 = load i64, ptr %j, align 8
  %arrayidx5 = getelementptr inbounds float, ptr %6, i64 %7
  %8 = load float, ptr %arrayidx5, align 4
  %9 = load float, ptr %sum, align 4
  %10 = call float @llvm.fmuladd.f32(float %5, float %8, float %9)
  store float %10, ptr %sum, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %11 = load i64, ptr %j, align 8
  %inc = add nsw i64 %11, 1
  store i64 %inc, ptr %j, align 8
  br label %for.cond1, !llvm.loop !34

for.end:                                          ; preds = %for.cond1
  %12 = load float, ptr %sum, align 4
  %13 = load ptr, ptr %y.addr, align 8
  %14 = load i64, ptr %i, align 8
  %arrayidx6 = getelementptr inbounds float, ptr %13, i64 %14
  store float %12, ptr %arrayidx6, align 4
  br label %for.inc7

for.inc7:                                         ; preds = %for.end
  %15 = load i64, ptr %i, align 8
  %inc8 = add nsw i64 %15, 1
  store i64 %inc8, ptr %i, align 8
  br label %for.cond, !llvm.loop !35

for.end9:                                         ; preds = %for.cond
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @crowded_rows(ptr noundef %A, ptr noundef %x, ptr noundef %y) #0 {
entry:
  %A.addr = alloca ptr, align 8
  %x.addr = alloca ptr, align 8
  %y.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  %sum = alloca float, align 4
  %j = alloca i64, align 8
  store ptr %A, ptr %A.addr, align 8
  store ptr %x, ptr %x.addr, align 8
  store ptr %y, ptr %y.addr, align 8
  store i64 0, ptr %i, align 8
  br label %for.cond

for.cond:                                         ; preds = %for.inc7, %entry
  %0 = load i64, ptr %i, align 8
  %cmp = icmp slt i64 %0, 1024
  br i1 %cmp, label %for.body, label %for.end9

for.body:                                         ; preds = %for.cond
  store float 0.000000e+00, ptr %sum, align 4
  store i64 0, ptr %j, align 8
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %1 = load i64, ptr %j, align 8
  %cmp2 = icmp slt i64 %1, 1024
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %2 = load ptr, ptr %A.addr, align 8
  %3 = load i64, ptr %i, align 8
  %arrayidx = getelementptr inbounds [1024 x float], ptr %2, i64 %3
  %4 = load i64, ptr %j, align 8
  %arrayidx4 = getelementptr inbounds [1024 x float], ptr %arrayidx, i64 0, i64 %4
  %5 = load float, ptr %arrayidx4, align 4
  %6 = load ptr, ptr %x.addr, align 8
  %7 = load i64, ptr %j, align 8
  %arrayidx5 = getelementptr inbounds float, ptr %6, i64 %7
  %8 = load float, ptr %arrayidx5, align 4
  %9 = load float, ptr %sum, align 4
  %10 = call float @llvm.fmuladd.f32(float %5, float %8, float %9)
  store float %10, ptr %sum, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %11 = load i64, ptr %j, align 8
  %inc = add nsw i64 %11, 1
  store i64 %inc, ptr %j, align 8
  br label %for.cond1, !llvm.loop !36

for.end:                                          ; preds = %for.cond1
  %12 = load float, ptr %sum, align 4
  %13 = load ptr, ptr %y.addr, align 8
  %14 = load i64, ptr %i, align 8
  %arrayidx6 = getelementptr inbounds float, ptr %13, i64 %14
  store float %12, ptr %arrayidx6, align 4
  br label %for.inc7

for.inc7:                                         ; preds = %for.end
  %15 = load i64, ptr %i, align 8
  %inc8 = add nsw i64 %15, 1
  store i64 %inc8, ptr %i, align 8
  br label %for.cond, !llvm.loop !37

for.end9:                                         ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @cleared(i64 noundef %n, ptr noundef %A, ptr noundef %B, ptr noundef %C) #0 {
entry:
  %n.addr = alloca i64, align 8
  %A.addr = alloca ptr, align 8
  %B.addr = alloca ptr, align 8
  %C.addr = alloca ptr, align 8
  %cell = alloca i64, align 8
  %i = alloca i64, align 8
  %j = alloca i64, align 8
  %k = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
  store ptr %A, ptr %A.addr, align 8
  store ptr %B, ptr %B.addr, align 8
  store ptr %C, ptr %C.addr, align 8
  store i64 0, ptr %cell, align 8
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i64, ptr %cell, align 8
  %1 = load i64, ptr %n.addr, align 8
  %2 = load i64, ptr %n.addr, align 8
  %mul = mul nsw i64 %1, %2
  %cmp = icmp slt i64 %0, %mul
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %3 = load ptr, ptr %C.addr, align 8
  %4 = load i64, ptr %cell, align 8
  %arrayidx = getelementptr inbounds double, ptr %3, i64 %4
  store double 0.000000e+00, ptr %arrayidx, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %5 = load i64, ptr %cell, align 8
  %inc = add nsw i64 %5, 1
  store i64 %inc, ptr %cell, align 8
  br label %for.cond, !llvm.loop !38

for.end:                                          ; preds = %for.cond
  store i64 0, ptr %i, align 8
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc25, %for.end
  %6 = load i64, ptr %i, align 8
  %7 = load i64, ptr %n.addr, align 8
  %cmp2 = icmp slt i64 %6, %7
  br i1 %cmp2, label %for.body3, label %for.end27

for.body3:                                        ; preds = %for.cond1
  store i64 0, ptr %j, align 8
  br label %for.cond4

for.cond4:                                        ; preds = %for.inc22, %for.body3
  %8 = load i64, ptr %j, align 8
  %9 = load i64, ptr %n.addr, align 8
  %cmp5 = icmp slt i64 %8, %9
  br i1 %cmp5, label %for.body6, label %for.end24

for.body6:                                        ; preds = %for.cond4
  store i64 0, ptr %k, align 8
  br label %for.cond7

for.cond7:                                        ; preds = %for.inc19, %for.body6
  %10 = load i64, ptr %k, align 8
  %11 = load i64, ptr %n.addr, align 8
  %cmp8 = icmp slt i64 %10, %11
  br i1 %cmp8, label %for.body9, label %for.end21

for.body9:                                        ; preds = %for.cond7
  %12 = load ptr, ptr %A.addr, align 8
  %13 = load i64, ptr %i, align 8
  %14 = load i64, ptr %n.addr, align 8
  %mul10 = mul nsw i64 %13, %14
  %15 = load i64, ptr %k, align 8
  %add = add nsw i64 %mul10, %15
  %arrayidx11 = getelementptr inbounds double, ptr %12, i64 %add
  %16 = load double, ptr %arrayidx11, align 8
  %17 = load ptr, ptr %B.addr, align 8
  %18 = load i64, ptr %k, align 8
  %19 = load i64, ptr %n.addr, align 8
  %mul12 = mul nsw i64 %18, %19
  %20 = load i64, ptr %j, align 8
  %add13 = add nsw i64 %mul12, %20
  %arrayidx14 = getelementptr inbounds double, ptr %17, i64 %add13
  %21 = load double, ptr %arrayidx14, align 8
  %22 = load ptr, ptr %C.addr, align 8
  %23 = load i64, ptr %i, align 8
  %24 = load i64, ptr %n.addr, align 8
  %mul16 = mul nsw i64 %23, %24
  %25 = load i64, ptr %j, align 8
  %add17 = add nsw i64 %mul16, %25
  %arrayidx18 = getelementptr inbounds double, ptr %22, i64 %add17
  %26 = load double, ptr %arrayidx18, align 8
  %27 = call double @llvm.fmuladd.f64(double %16, double %21, double %26)
  store double %27, ptr %arrayidx18, align 8
  br label %for.inc19

for.inc19:                                        ; preds = %for.body9
  %28 = load i64, ptr %k, align 8
  %inc20 = add nsw i64 %28, 1
  store i64 %inc20, ptr %k, align 8
  br label %for.cond7, !llvm.loop !39

for.end21:                                        ; preds = %for.cond7
  br label %for.inc22

for.inc22:                                        ; preds = %for.end21
  %29 = load i64, ptr %j, align 8
  %inc23 = add nsw i64 %29, 1
  store i64 %inc23, ptr %j, align 8
  br label %for.cond4, !llvm.loop !40

for.end24:                                        ; preds = %for.cond4
  br label %for.inc25

for.inc25:                                        ; preds = %for.end24
  %30 = load i64, ptr %i, align 8
  %inc26 = add nsw i64 %30, 1
  store i64 %inc26, ptr %i, align 8
  br label %for.cond1, !llvm.loop !41

for.end27:                                        ; preds = %for.cond1
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @short_rows(ptr noundef %A, ptr noundef %B) #0 {
entry:
  %A.addr = alloca ptr, align 8
  %B.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  %j = alloca i64, align 8
  store ptr %A, ptr %A.addr, align 8
  store ptr %B, ptr %B.addr, align 8
  store i64 0, ptr %i, align 8
  br label %for.cond

for.cond:                                         ; preds = %for.inc7, %entry
  %0 = load i64, ptr %i, align 8
  %cmp = icmp slt i64 %0, 4000
  br i1 %cmp, label %for.body, label %for.end9

for.body:                                         ; preds = %for.cond
  store i64 0, ptr %j, align 8
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %1 = load i64, ptr %j, align 8
  %cmp2 = icmp slt i64 %1, 16
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %2 = load ptr, ptr %B.addr, align 8
  %3 = load i64, ptr %i, align 8
  %arrayidx = getelementptr inbounds [16 x float], ptr %2, i64 %3
  %4 = load i64, ptr %j, align 8
  %arrayidx4 = getelementptr inbounds [16 x float], ptr %arrayidx, i64 0, i64 %4
  %5 = load float, ptr %arrayidx4, align 4
  %6 = load ptr, ptr %A.addr, align 8
  %7 = load i64, ptr %i, align 8
  %arrayidx5 = getelementptr inbounds [16 x float], ptr %6, i64 %7
  %8 = load i64, ptr %j, align 8
  %arrayidx6 = getelementptr inbounds [16 x float], ptr %arrayidx5, i64 0, i64 %8
  %9 = load float, ptr %arrayidx6, align 4
  %add = fadd float %9, %5
  store float %add, ptr %arrayidx6, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %10 = load i64, ptr %j, align 8
  %inc = add nsw i64 %10, 1
  store i64 %inc, ptr %j, align 8
  br label %for.cond1, !llvm.loop !42

for.end:                                          ; preds = %for.cond1
  br label %for.inc7

for.inc7:                                         ; preds = %for.end
  %11 = load i64, ptr %i, align 8
  %inc8 = add nsw i64 %11, 1
  store i64 %inc8, ptr %i, align 8
  br label %for.cond, !llvm.loop !43

for.end9:                                         ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @widest(i64 noundef %n, ptr noundef %w) #0 {
entry:
  %n.addr = alloca i64, align 8
  %w.addr = alloca ptr, align 8
  %via = alloca i64, align 8
  %a = alloca i64, align 8
  %b = alloca i64, align 8
  %both = alloca i32, align 4
  store i64 %n, ptr %n.addr, align 8
  store ptr %w, ptr %w.addr, align 8
  %0 = load i64, ptr %n.addr, align 8
  %1 = load i64, ptr %n.addr, align 8
  store i64 0, ptr %via, align 8
  br label %for.cond

for.cond:                                         ; preds = %for.inc18, %entry
  %2 = load i64, ptr %via, align 8
  %3 = load i64, ptr %n.addr, align 8
  %cmp = icmp slt i64 %2, %3
  br i1 %cmp, label %for.body, label %for.end20

for.body:                                         ; preds = %for.cond
  store i64 0, ptr %a, align 8
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc15, %for.body
  %4 = load i64, ptr %a, align 8
  %5 = load i64, ptr %n.addr, align 8
  %cmp2 = icmp slt i64 %4, %5
  br i1 %cmp2, label %for.body3, label %for.end17

for.body3:                                        ; preds = %for.cond1
  store i64 0, ptr %b, align 8
  br label %for.cond4

for.cond4:                                        ; preds = %for.inc, %for.body3
  %6 = load i64, ptr %b, align 8
  %7 = load i64, ptr %n.addr, align 8
  %cmp5 = icmp slt i64 %6, %7
  br i1 %cmp5, label %for.body6, label %for.end

for.body6:                                        ; preds = %for.cond4
  %8 = load ptr, ptr %w.addr, align 8
  %9 = load i64, ptr %a, align 8
  %10 = mul nsw i64 %9, %1
  %arrayidx = getelementptr inbounds i32, ptr %8, i64 %10
  %11 = load i64, ptr %via, align 8
  %arrayidx7 = getelementptr inbounds i32, ptr %arrayidx, i64 %11
  %12 = load i32, ptr %arrayidx7, align 4
  %13 = load ptr, ptr %w.addr, align 8
  %14 = load i64, ptr %via, align 8
  %15 = mul nsw i64 %14, %1
  %arrayidx8 = getelementptr inbounds i32, ptr %13, i64 %15
  %16 = load i64, ptr %b, align 8
  %arrayidx9 = getelementptr inbounds i32, ptr %arrayidx8, i64 %16
  %17 = load i32, ptr %arrayidx9, align 4
  %and = and i32 %12, %17
  store i32 %and, ptr %both, align 4
  %18 = load i32, ptr %both, align 4
  %19 = load ptr, ptr %w.addr, align 8
  %20 = load i64, ptr %a, align 8
  %21 = mul nsw i64 %20, %1
  %arrayidx10 = getelementptr inbounds i32, ptr %19, i64 %21
  %22 = load i64, ptr %b, align 8
  %arrayidx11 = getelementptr inbounds i32, ptr %arrayidx10, i64 %22
  %23 = load i32, ptr %arrayidx11, align 4
  %cmp12 = icmp sgt i32 %18, %23
  br i1 %cmp12, label %if.then, label %if.end

if.then:                                          ; preds = %for.body6
  %24 = load i32, ptr %both, align 4
  %25 = load ptr, ptr %w.addr, align 8
  %26 = load i64, ptr %a, align 8
  %27 = mul nsw i64 %26, %1
  %arrayidx13 = getelementptr inbounds i32, ptr %25, i64 %27
  %28 = load i64, ptr %b, align 8
  %arrayidx14 = getelementptr inbounds i32, ptr %arrayidx13, i64 %28
  store i32 %24, ptr %arrayidx14, align 4
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body6
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %29 = load i64, ptr %b, align 8
  %inc = add nsw i64 %29, 1
  store i64 %inc, ptr %b, align 8
  br label %for.cond4, !llvm.loop !44

for.end:                                          ; preds = %for.cond4
  br label %for.inc15

for.inc15:                                        ; preds = %for.end
  %30 = load i64, ptr %a, align 8
  %inc16 = add nsw i64 %30, 1
  store i64 %inc16, ptr %a, align 8
  br label %for.cond1, !llvm.loop !45

for.end17:                                        ; preds = %for.cond1
  br label %for.inc18

for.inc18:                                        ; preds = %for.end17
  %31 = load i64, ptr %via, align 8
  %inc19 = add nsw i64 %31, 1
  store i64 %inc19, ptr %via, align 8
  br label %for.cond, !llvm.loop !46

for.end20:                                        ; preds = %for.cond
  ret void
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!6 = distinct !{!6, !7}
!7 = !{!"llvm.loop.mustprogress"}
!8 = distinct !{!8, !7}
!9 = distinct !{!9, !7}
!10 = distinct !{!10, !7}
!11 = distinct !{!11, !7}
!12 = distinct !{!12, !7}
!13 = distinct !{!13, !7}
!14 = distinct !{!14, !7}
!15 = distinct !{!15, !7}
!16 = distinct !{!16, !7}
!17 = distinct !{!17, !7}
!18 = distinct !{!18, !7}
!19 = distinct !{!19, !7}
!20 = distinct !{!20, !7}
!21 = distinct !{!21, !7}
!22 = distinct !{!22, !7}
!23 = distinct !{!23, !7}
!24 = distinct !{!24, !7}
!25 = distinct !{!25, !7}
!26 = distinct !{!26, !7}
!27 = distinct !{!27, !7}
!28 = distinct !{!28, !7}
!29 = distinct !{!29, !7}
!30 = distinct !{!30, !7}
!31 = distinct !{!31, !7}
!32 = distinct !{!32, !7}
!33 = distinct !{!33, !7}
!34 = distinct !{!34, !7}
!35 = distinct !{!35, !7}
!36 = distinct !{!36, !7}
!37 = distinct !{!37, !7}
!38 = distinct !{!38, !7}
!39 = distinct !{!39, !7}
!40 = distinct !{!40, !7}
!41 = distinct !{!41, !7}
!42 = distinct !{!42, !7}
!43 = distinct !{!43, !7}
!44 = distinct !{!44, !7}
!45 = distinct !{!45, !7}
!46 = distinct !{!46, !7}
