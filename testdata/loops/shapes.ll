; ModuleID = 'shapes.c'
source_filename = "shapes.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@blocks = dso_local global [9 x [9 x [9 x [6 x [4 x double]]]]] zeroinitializer, align 16

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @last_row(i32 noundef %n, i32 noundef %m) #0 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %i = alloca i32, align 4
  %k = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store i32 %m, ptr %m.addr, align 4
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc35, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end37

for.body:                                         ; preds = %for.cond
  store i32 1, ptr %k, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc32, %for.body
  %2 = load i32, ptr %k, align 4
  %3 = load i32, ptr %n.addr, align 4
  %cmp2 = icmp slt i32 %2, %3
  br i1 %cmp2, label %for.body3, label %for.end34

for.body3:                                        ; preds = %for.cond1
  store i32 0, ptr %j, align 4
  br label %for.cond4

for.cond4:                                        ; preds = %for.inc, %for.body3
  %4 = load i32, ptr %j, align 4
  %cmp5 = icmp slt i32 %4, 4
  br i1 %cmp5, label %for.body6, label %for.end

for.body6:                                        ; preds = %for.cond4
  %5 = load i32, ptr %i, align 4
  %idxprom = sext i32 %5 to i64
  %arrayidx = getelementptr inbounds [9 x [9 x [9 x [6 x [4 x double]]]]], ptr @blocks, i64 0, i64 %idxprom
  %6 = load i32, ptr %m.addr, align 4
  %sub = sub nsw i32 %6, 1
  %idxprom7 = sext i32 %sub to i64
  %arrayidx8 = getelementptr inbounds [9 x [9 x [6 x [4 x double]]]], ptr %arrayidx, i64 0, i64 %idxprom7
  %7 = load i32, ptr %k, align 4
  %idxprom9 = sext i32 %7 to i64
  %arrayidx10 = getelementptr inbounds [9 x [6 x [4 x double]]], ptr %arrayidx8, i64 0, i64 %idxprom9
  %arrayidx11 = getelementptr inbounds [6 x [4 x double]], ptr %arrayidx10, i64 0, i64 5
  %8 = load i32, ptr %j, align 4
  %idxprom12 = sext i32 %8 to i64
  %arrayidx13 = getelementptr inbounds [4 x double], ptr %arrayidx11, i64 0, i64 %idxprom12
  %9 = load double, ptr %arrayidx13, align 8
  %10 = load i32, ptr %i, align 4
  %idxprom14 = sext i32 %10 to i64
  %arrayidx15 = getelementptr inbounds [9 x [9 x [9 x [6 x [4 x double]]]]], ptr @blocks, i64 0, i64 %idxprom14
  %11 = load i32, ptr %m.addr, align 4
  %idxprom16 = sext i32 %11 to i64
  %arrayidx17 = getelementptr inbounds [9 x [9 x [6 x [4 x double]]]], ptr %arrayidx15, i64 0, i64 %idxprom16
  %12 = load i32, ptr %k, align 4
  %idxprom18 = sext i32 %12 to i64
  %arrayidx19 = getelementptr inbounds [9 x [6 x [4 x double]]], ptr %arrayidx17, i64 0, i64 %idxprom18
  %13 = load i32, ptr %j, align 4
  %idxprom20 = sext i32 %13 to i64
  %arrayidx21 = getelementptr inbounds [6 x [4 x double]], ptr %arrayidx19, i64 0, i64 %idxprom20
  %arrayidx22 = getelementptr inbounds [4 x double], ptr %arrayidx21, i64 0, i64 0
  %14 = load double, ptr %arrayidx22, align 16
  %add = fadd double %9, %14
  %15 = load i32, ptr %i, align 4
  %idxprom23 = sext i32 %15 to i64
  %arrayidx24 = getelementptr inbounds [9 x [9 x [9 x [6 x [4 x double]]]]], ptr @blocks, i64 0, i64 %idxprom23
  %16 = load i32, ptr %m.addr, align 4
  %idxprom25 = sext i32 %16 to i64
  %arrayidx26 = getelementptr inbounds [9 x [9 x [6 x [4 x double]]]], ptr %arrayidx24, i64 0, i64 %idxprom25
  %17 = load i32, ptr %k, align 4
  %idxprom27 = sext i32 %17 to i64
  %arrayidx28 = getelementptr inbounds [9 x [6 x [4 x double]]], ptr %arrayidx26, i64 0, i64 %idxprom27
  %arrayidx29 = getelementptr inbounds [6 x [4 x double]], ptr %arrayidx28, i64 0, i64 0
  %18 = load i32, ptr %j, align 4
  %idxprom30 = sext i32 %18 to i64
  %arrayidx31 = getelementptr inbounds [4 x double], ptr %arrayidx29, i64 0, i64 %idxprom30
  store double %add, ptr %arrayidx31, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body6
  %19 = load i32, ptr %j, align 4
  %inc = add nsw i32 %19, 1
  store i32 %inc, ptr %j, align 4
  br label %for.cond4, !llvm.loop !5

for.end:                                          ; preds = %for.cond4
  br label %for.inc32

for.inc32:                                        ; preds = %for.end
  %20 = load i32, ptr %k, align 4
  %inc33 = add nsw i32 %20, 1
  store i32 %inc33, ptr %k, align 4
  br label %for.cond1, !llvm.loop !7

for.end34:                                        ; preds = %for.cond1
  br label %for.inc35

for.inc35:                                        ; preds = %for.end34
  %21 = load i32, ptr %i, align 4
  %inc36 = add nsw i32 %21, 1
  store i32 %inc36, ptr %i, align 4
  br label %for.cond, !llvm.loop !8

for.end37:                                        ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @shifted_rows(ptr noundef %u, i32 noundef %n, i32 noundef %d) #0 {
entry:
  %u.addr = alloca ptr, align 8
  %n.addr = alloca i32, align 4
  %d.addr = alloca i32, align 4
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store ptr %u, ptr %u.addr, align 8
  store i32 %n, ptr %n.addr, align 4
  store i32 %d, ptr %d.addr, align 4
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
  %4 = load i32, ptr %j, align 4
  %conv = sitofp i32 %4 to double
  %5 = load ptr, ptr %u.addr, align 8
  %6 = load i32, ptr %i, align 4
  %idxprom = sext i32 %6 to i64
  %arrayidx = getelementptr inbounds ptr, ptr %5, i64 %idxprom
  %7 = load ptr, ptr %arrayidx, align 8
  %8 = load i32, ptr %j, align 4
  %9 = load i32, ptr %d.addr, align 4
  %sub = sub nsw i32 %8, %9
  %idxprom4 = sext i32 %sub to i64
  %arrayidx5 = getelementptr inbounds double, ptr %7, i64 %idxprom4
  %10 = load double, ptr %arrayidx5, align 8
  %add = fadd double %10, %conv
  store double %add, ptr %arrayidx5, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %11 = load i32, ptr %j, align 4
  %inc = add nsw i32 %11, 1
  store i32 %inc, ptr %j, align 4
  br label %for.cond1, !llvm.loop !9

for.end:                                          ; preds = %for.cond1
  br label %for.inc6

for.inc6:                                         ; preds = %for.end
  %12 = load i32, ptr %i, align 4
  %inc7 = add nsw i32 %12, 1
  store i32 %inc7, ptr %i, align 4
  br label %for.cond, !llvm.loop !10

for.end8:                                         ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @same_rows(ptr noundef %u, i32 noundef %n, i32 noundef %d) #0 {
entry:
  %u.addr = alloca ptr, align 8
  %n.addr = alloca i32, align 4
  %d.addr = alloca i32, align 4
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store ptr %u, ptr %u.addr, align 8
  store i32 %n, ptr %n.addr, align 4
  store i32 %d, ptr %d.addr, align 4
  store i32 1, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc12, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end14

for.body:                                         ; preds = %for.cond
  store i32 0, ptr %j, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %j, align 4
  %3 = load i32, ptr %n.addr, align 4
  %cmp2 = icmp slt i32 %2, %3
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %4 = load ptr, ptr %u.addr, align 8
  %5 = load i32, ptr %i, align 4
  %sub = sub nsw i32 %5, 1
  %idxprom = sext i32 %sub to i64
  %arrayidx = getelementptr inbounds ptr, ptr %4, i64 %idxprom
  %6 = load ptr, ptr %arrayidx, align 8
  %7 = load i32, ptr %j, align 4
  %8 = load i32, ptr %d.addr, align 4
  %sub4 = sub nsw i32 %7, %8
  %idxprom5 = sext i32 %sub4 to i64
  %arrayidx6 = getelementptr inbounds double, ptr %6, i64 %idxprom5
  %9 = load double, ptr %arrayidx6, align 8
  %mul = fmul double %9, 2.000000e+00
  %10 = load ptr, ptr %u.addr, align 8
  %11 = load i32, ptr %i, align 4
  %idxprom7 = sext i32 %11 to i64
  %arrayidx8 = getelementptr inbounds ptr, ptr %10, i64 %idxprom7
  %12 = load ptr, ptr %arrayidx8, align 8
  %13 = load i32, ptr %j, align 4
  %14 = load i32, ptr %d.addr, align 4
  %sub9 = sub nsw i32 %13, %14
  %idxprom10 = sext i32 %sub9 to i64
  %arrayidx11 = getelementptr inbounds double, ptr %12, i64 %idxprom10
  store double %mul, ptr %arrayidx11, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %15 = load i32, ptr %j, align 4
  %inc = add nsw i32 %15, 1
  store i32 %inc, ptr %j, align 4
  br label %for.cond1, !llvm.loop !11

for.end:                                          ; preds = %for.cond1
  br label %for.inc12

for.inc12:                                        ; preds = %for.end
  %16 = load i32, ptr %i, align 4
  %inc13 = add nsw i32 %16, 1
  store i32 %inc13, ptr %i, align 4
  br label %for.cond, !llvm.loop !12

for.end14:                                        ; preds = %for.cond
  ret void
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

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
