; ModuleID = 'idioms.c'
source_filename = "idioms.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local zeroext i1 @all_above(i32 noundef %n, ptr noundef %a) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %all = alloca i8, align 1
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store i8 1, ptr %all, align 1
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
  %cmp1 = icmp sgt i32 %4, 3
  %conv = zext i1 %cmp1 to i32
  %5 = load i8, ptr %all, align 1
  %loadedv = trunc i8 %5 to i1
  %conv2 = zext i1 %loadedv to i32
  %and = and i32 %conv2, %conv
  %tobool = icmp ne i32 %and, 0
  %storedv = zext i1 %tobool to i8
  store i8 %storedv, ptr %all, align 1
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %6 = load i32, ptr %i, align 4
  %inc = add nsw i32 %6, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !5

for.end:                                          ; preds = %for.cond
  %7 = load i8, ptr %all, align 1
  %loadedv3 = trunc i8 %7 to i1
  ret i1 %loadedv3
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local zeroext i1 @any_negative(i32 noundef %n, ptr noundef %a) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %any = alloca i8, align 1
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store i8 0, ptr %any, align 1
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
  %cmp1 = icmp slt i32 %4, 0
  %conv = zext i1 %cmp1 to i32
  %5 = load i8, ptr %any, align 1
  %loadedv = trunc i8 %5 to i1
  %conv2 = zext i1 %loadedv to i32
  %or = or i32 %conv2, %conv
  %tobool = icmp ne i32 %or, 0
  %storedv = zext i1 %tobool to i8
  store i8 %storedv, ptr %any, align 1
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %6 = load i32, ptr %i, align 4
  %inc = add nsw i32 %6, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !7

for.end:                                          ; preds = %for.cond
  %7 = load i8, ptr %any, align 1
  %loadedv3 = trunc i8 %7 to i1
  ret i1 %loadedv3
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local zeroext i1 @truth_of_sum(i32 noundef %n, ptr noundef %a) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %some = alloca i8, align 1
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store i8 0, ptr %some, align 1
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
  %5 = load i8, ptr %some, align 1
  %loadedv = trunc i8 %5 to i1
  %conv = zext i1 %loadedv to i32
  %add = add nsw i32 %conv, %4
  %tobool = icmp ne i32 %add, 0
  %storedv = zext i1 %tobool to i8
  store i8 %storedv, ptr %some, align 1
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %6 = load i32, ptr %i, align 4
  %inc = add nsw i32 %6, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !8

for.end:                                          ; preds = %for.cond
  %7 = load i8, ptr %some, align 1
  %loadedv1 = trunc i8 %7 to i1
  ret i1 %loadedv1
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @contains(i32 noundef %n, ptr noundef %a) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %found = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store i32 0, ptr %found, align 4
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
  %cmp1 = icmp eq i32 %4, 7
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  store i32 1, ptr %found, align 4
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %5 = load i32, ptr %i, align 4
  %inc = add nsw i32 %5, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !9

for.end:                                          ; preds = %for.cond
  %6 = load i32, ptr %found, align 4
  ret i32 %6
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @last_switch(i32 noundef %n, ptr noundef %on, ptr noundef %off) #0 {
entry:
  %n.addr = alloca i32, align 4
  %on.addr = alloca ptr, align 8
  %off.addr = alloca ptr, align 8
  %state = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %on, ptr %on.addr, align 8
  store ptr %off, ptr %off.addr, align 8
  store i32 0, ptr %state, align 4
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %on.addr, align 8
  %3 = load i32, ptr %i, align 4
  %idxprom = sext i32 %3 to i64
  %arrayidx = getelementptr inbounds i32, ptr %2, i64 %idxprom
  %4 = load i32, ptr %arrayidx, align 4
  %tobool = icmp ne i32 %4, 0
  br i1 %tobool, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  store i32 1, ptr %state, align 4
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  %5 = load ptr, ptr %off.addr, align 8
  %6 = load i32, ptr %i, align 4
  %idxprom1 = sext i32 %6 to i64
  %arrayidx2 = getelementptr inbounds i32, ptr %5, i64 %idxprom1
  %7 = load i32, ptr %arrayidx2, align 4
  %tobool3 = icmp ne i32 %7, 0
  br i1 %tobool3, label %if.then4, label %if.end5

if.then4:                                         ; preds = %if.end
  store i32 0, ptr %state, align 4
  br label %if.end5

if.end5:                                          ; preds = %if.then4, %if.end
  br label %for.inc

for.inc:                                          ; preds = %if.end5
  %8 = load i32, ptr %i, align 4
  %inc = add nsw i32 %8, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !10

for.end:                                          ; preds = %for.cond
  %9 = load i32, ptr %state, align 4
  ret i32 %9
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @set_or_merge(i32 noundef %n, ptr noundef %a, ptr noundef %b) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %bits = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store ptr %b, ptr %b.addr, align 8
  store i32 0, ptr %bits, align 4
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
  %tobool = icmp ne i32 %4, 0
  br i1 %tobool, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  store i32 1, ptr %bits, align 4
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  %5 = load ptr, ptr %b.addr, align 8
  %6 = load i32, ptr %i, align 4
  %idxprom1 = sext i32 %6 to i64
  %arrayidx2 = getelementptr inbounds i32, ptr %5, i64 %idxprom1
  %7 = load i32, ptr %arrayidx2, align 4
  %8 = load i32, ptr %bits, align 4
  %or = or i32 %8, %7
  store i32 %or, ptr %bits, align 4
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %9 = load i32, ptr %i, align 4
  %inc = add nsw i32 %9, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !11

for.end:                                          ; preds = %for.cond
  %10 = load i32, ptr %bits, align 4
  ret i32 %10
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @interleave(i32 noundef %n, ptr noundef %a, ptr noundef %b) #0 {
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
  %2 = load ptr, ptr %b.addr, align 8
  %3 = load i32, ptr %i, align 4
  %idxprom = sext i32 %3 to i64
  %arrayidx = getelementptr inbounds float, ptr %2, i64 %idxprom
  %4 = load float, ptr %arrayidx, align 4
  %5 = load ptr, ptr %a.addr, align 8
  %6 = load i32, ptr %i, align 4
  %shl = shl i32 %6, 1
  %idxprom1 = sext i32 %shl to i64
  %arrayidx2 = getelementptr inbounds float, ptr %5, i64 %idxprom1
  store float %4, ptr %arrayidx2, align 4
  %7 = load ptr, ptr %b.addr, align 8
  %8 = load i32, ptr %i, align 4
  %idxprom3 = sext i32 %8 to i64
  %arrayidx4 = getelementptr inbounds float, ptr %7, i64 %idxprom3
  %9 = load float, ptr %arrayidx4, align 4
  %fneg = fneg float %9
  %10 = load ptr, ptr %a.addr, align 8
  %11 = load i32, ptr %i, align 4
  %shl5 = shl i32 %11, 1
  %or = or i32 %shl5, 1
  %idxprom6 = sext i32 %or to i64
  %arrayidx7 = getelementptr inbounds float, ptr %10, i64 %idxprom6
  store float %fneg, ptr %arrayidx7, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %12 = load i32, ptr %i, align 4
  %inc = add nsw i32 %12, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !12

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @running_index(i32 noundef %n, i32 noundef %m, ptr noundef %a) #0 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %at = alloca i32, align 4
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  %k = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store i32 %m, ptr %m.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store i32 0, ptr %at, align 4
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc11, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end13

for.body:                                         ; preds = %for.cond
  store i32 0, ptr %j, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc8, %for.body
  %2 = load i32, ptr %j, align 4
  %3 = load i32, ptr %m.addr, align 4
  %cmp2 = icmp slt i32 %2, %3
  br i1 %cmp2, label %for.body3, label %for.end10

for.body3:                                        ; preds = %for.cond1
  store i32 0, ptr %k, align 4
  br label %for.cond4

for.cond4:                                        ; preds = %for.inc, %for.body3
  %4 = load i32, ptr %k, align 4
  %cmp5 = icmp slt i32 %4, 20
  br i1 %cmp5, label %for.body6, label %for.end

for.body6:                                        ; preds = %for.cond4
  %5 = load i32, ptr %i, align 4
  %6 = load i32, ptr %j, align 4
  %7 = load i32, ptr %k, align 4
  %mul = mul nsw i32 %6, %7
  %add = add nsw i32 %5, %mul
  %conv = sitofp i32 %add to float
  %8 = load ptr, ptr %a.addr, align 8
  %9 = load i32, ptr %at, align 4
  %inc = add nsw i32 %9, 1
  store i32 %inc, ptr %at, align 4
  %idxprom = sext i32 %9 to i64
  %arrayidx = getelementptr inbounds float, ptr %8, i64 %idxprom
  store float %conv, ptr %arrayidx, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body6
  %10 = load i32, ptr %k, align 4
  %inc7 = add nsw i32 %10, 1
  store i32 %inc7, ptr %k, align 4
  br label %for.cond4, !llvm.loop !13

for.end:                                          ; preds = %for.cond4
  br label %for.inc8

for.inc8:                                         ; preds = %for.end
  %11 = load i32, ptr %j, align 4
  %inc9 = add nsw i32 %11, 1
  store i32 %inc9, ptr %j, align 4
  br label %for.cond1, !llvm.loop !14

for.end10:                                        ; preds = %for.cond1
  br label %for.inc11

for.inc11:                                        ; preds = %for.end10
  %12 = load i32, ptr %i, align 4
  %inc12 = add nsw i32 %12, 1
  store i32 %inc12, ptr %i, align 4
  br label %for.cond, !llvm.loop !15

for.end13:                                        ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @running_pointer(i64 noundef %n, i64 noundef %m, ptr noundef %a) #0 {
entry:
  %n.addr = alloca i64, align 8
  %m.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  %j = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
  store i64 %m, ptr %m.addr, align 8
  store ptr %a, ptr %a.addr, align 8
  store i64 0, ptr %i, align 8
  br label %for.cond

for.cond:                                         ; preds = %for.inc4, %entry
  %0 = load i64, ptr %i, align 8
  %1 = load i64, ptr %n.addr, align 8
  %cmp = icmp ult i64 %0, %1
  br i1 %cmp, label %for.body, label %for.end6

for.body:                                         ; preds = %for.cond
  store i64 0, ptr %j, align 8
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i64, ptr %j, align 8
  %3 = load i64, ptr %m.addr, align 8
  %cmp2 = icmp ult i64 %2, %3
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %4 = load i64, ptr %i, align 8
  %5 = load i64, ptr %j, align 8
  %mul = mul i64 %4, %5
  %conv = uitofp i64 %mul to float
  %6 = load ptr, ptr %a.addr, align 8
  %incdec.ptr = getelementptr inbounds nuw float, ptr %6, i32 1
  store ptr %incdec.ptr, ptr %a.addr, align 8
  store float %conv, ptr %6, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %7 = load i64, ptr %j, align 8
  %inc = add i64 %7, 1
  store i64 %inc, ptr %j, align 8
  br label %for.cond1, !llvm.loop !16

for.end:                                          ; preds = %for.cond1
  br label %for.inc4

for.inc4:                                         ; preds = %for.end
  %8 = load i64, ptr %i, align 8
  %inc5 = add i64 %8, 1
  store i64 %inc5, ptr %i, align 8
  br label %for.cond, !llvm.loop !17

for.end6:                                         ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @running_by_data(i32 noundef %n, ptr noundef %lengths, ptr noundef %a) #0 {
entry:
  %n.addr = alloca i32, align 4
  %lengths.addr = alloca ptr, align 8
  %a.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  %m = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %lengths, ptr %lengths.addr, align 8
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
  %2 = load ptr, ptr %lengths.addr, align 8
  %3 = load i32, ptr %i, align 4
  %idxprom = sext i32 %3 to i64
  %arrayidx = getelementptr inbounds i32, ptr %2, i64 %idxprom
  %4 = load i32, ptr %arrayidx, align 4
  store i32 %4, ptr %m, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %5 = load i32, ptr %j, align 4
  %6 = load i32, ptr %m, align 4
  %cmp2 = icmp slt i32 %5, %6
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %7 = load i32, ptr %i, align 4
  %8 = load i32, ptr %j, align 4
  %mul = mul nsw i32 %7, %8
  %conv = sitofp i32 %mul to float
  %9 = load ptr, ptr %a.addr, align 8
  %incdec.ptr = getelementptr inbounds nuw float, ptr %9, i32 1
  store ptr %incdec.ptr, ptr %a.addr, align 8
  store float %conv, ptr %9, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %10 = load i32, ptr %j, align 4
  %inc = add nsw i32 %10, 1
  store i32 %inc, ptr %j, align 4
  br label %for.cond1, !llvm.loop !18

for.end:                                          ; preds = %for.cond1
  br label %for.inc4

for.inc4:                                         ; preds = %for.end
  %11 = load i32, ptr %i, align 4
  %inc5 = add nsw i32 %11, 1
  store i32 %inc5, ptr %i, align 4
  br label %for.cond, !llvm.loop !19

for.end6:                                         ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @running_back(i32 noundef %n, i32 noundef %m, ptr noundef %a) #0 {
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

for.cond:                                         ; preds = %for.inc4, %entry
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
  %4 = load i32, ptr %i, align 4
  %5 = load i32, ptr %j, align 4
  %mul = mul nsw i32 %4, %5
  %conv = sitofp i32 %mul to float
  %6 = load ptr, ptr %a.addr, align 8
  %incdec.ptr = getelementptr inbounds nuw float, ptr %6, i32 1
  store ptr %incdec.ptr, ptr %a.addr, align 8
  store float %conv, ptr %6, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %7 = load i32, ptr %j, align 4
  %inc = add nsw i32 %7, 1
  store i32 %inc, ptr %j, align 4
  br label %for.cond1, !llvm.loop !20

for.end:                                          ; preds = %for.cond1
  br label %for.inc4

for.inc4:                                         ; preds = %for.end
  %8 = load i32, ptr %i, align 4
  %inc5 = add nsw i32 %8, 1
  store i32 %inc5, ptr %i, align 4
  %9 = load ptr, ptr %a.addr, align 8
  %incdec.ptr6 = getelementptr inbounds float, ptr %9, i32 -1
  store ptr %incdec.ptr6, ptr %a.addr, align 8
  br label %for.cond, !llvm.loop !21

for.end7:                                         ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @rank_one(i32 noundef %m, i32 noundef %n, ptr noundef %a, ptr noundef %x, ptr noundef %y) #0 {
entry:
  %m.addr = alloca i32, align 4
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %x.addr = alloca ptr, align 8
  %y.addr = alloca ptr, align 8
  %j = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %m, ptr %m.addr, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store ptr %x, ptr %x.addr, align 8
  store ptr %y, ptr %y.addr, align 8
  store i32 0, ptr %j, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc12, %entry
  %0 = load i32, ptr %j, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end14

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %y.addr, align 8
  %3 = load i32, ptr %j, align 4
  %idxprom = sext i32 %3 to i64
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %idxprom
  %4 = load double, ptr %arrayidx, align 8
  %cmp1 = fcmp une double %4, 0.000000e+00
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  store i32 0, ptr %i, align 4
  br label %for.cond2

for.cond2:                                        ; preds = %for.inc, %if.then
  %5 = load i32, ptr %i, align 4
  %6 = load i32, ptr %m.addr, align 4
  %cmp3 = icmp slt i32 %5, %6
  br i1 %cmp3, label %for.body4, label %for.end

for.body4:                                        ; preds = %for.cond2
  %7 = load ptr, ptr %x.addr, align 8
  %8 = load i32, ptr %i, align 4
  %idxprom5 = sext i32 %8 to i64
  %arrayidx6 = getelementptr inbounds double, ptr %7, i64 %idxprom5
  %9 = load double, ptr %arrayidx6, align 8
  %10 = load ptr, ptr %y.addr, align 8
  %11 = load i32, ptr %j, align 4
  %idxprom7 = sext i32 %11 to i64
  %arrayidx8 = getelementptr inbounds double, ptr %10, i64 %idxprom7
  %12 = load double, ptr %arrayidx8, align 8
  %13 = load ptr, ptr %a.addr, align 8
  %14 = load i32, ptr %i, align 4
  %15 = load i32, ptr %j, align 4
  %16 = load i32, ptr %m.addr, align 4
  %mul9 = mul nsw i32 %15, %16
  %add = add nsw i32 %14, %mul9
  %idxprom10 = sext i32 %add to i64
  %arrayidx11 = getelementptr inbounds double, ptr %13, i64 %idxprom10
  %17 = load double, ptr %arrayidx11, align 8
  %18 = call double @llvm.fmuladd.f64(double %9, double %12, double %17)
  store double %18, ptr %arrayidx11, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body4
  %19 = load i32, ptr %i, align 4
  %inc = add nsw i32 %19, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond2, !llvm.loop !22

for.end:                                          ; preds = %for.cond2
  br label %if.end

if.end:                                           ; preds = %for.end, %for.body
  br label %for.inc12

for.inc12:                                        ; preds = %if.end
  %20 = load i32, ptr %j, align 4
  %inc13 = add nsw i32 %20, 1
  store i32 %inc13, ptr %j, align 4
  br label %for.cond, !llvm.loop !23

for.end14:                                        ; preds = %for.cond
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @rows_overlap(i32 noundef %m, i32 noundef %n, ptr noundef %a, ptr noundef %y) #0 {
entry:
  %m.addr = alloca i32, align 4
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %y.addr = alloca ptr, align 8
  %j = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %m, ptr %m.addr, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store ptr %y, ptr %y.addr, align 8
  store i32 0, ptr %j, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc9, %entry
  %0 = load i32, ptr %j, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end11

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %y.addr, align 8
  %3 = load i32, ptr %j, align 4
  %idxprom = sext i32 %3 to i64
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %idxprom
  %4 = load double, ptr %arrayidx, align 8
  %cmp1 = fcmp une double %4, 0.000000e+00
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  store i32 0, ptr %i, align 4
  br label %for.cond2

for.cond2:                                        ; preds = %for.inc, %if.then
  %5 = load i32, ptr %i, align 4
  %6 = load i32, ptr %m.addr, align 4
  %cmp3 = icmp sle i32 %5, %6
  br i1 %cmp3, label %for.body4, label %for.end

for.body4:                                        ; preds = %for.cond2
  %7 = load ptr, ptr %y.addr, align 8
  %8 = load i32, ptr %j, align 4
  %idxprom5 = sext i32 %8 to i64
  %arrayidx6 = getelementptr inbounds double, ptr %7, i64 %idxprom5
  %9 = load double, ptr %arrayidx6, align 8
  %10 = load ptr, ptr %a.addr, align 8
  %11 = load i32, ptr %i, align 4
  %12 = load i32, ptr %j, align 4
  %13 = load i32, ptr %m.addr, align 4
  %mul = mul nsw i32 %12, %13
  %add = add nsw i32 %11, %mul
  %idxprom7 = sext i32 %add to i64
  %arrayidx8 = getelementptr inbounds double, ptr %10, i64 %idxprom7
  store double %9, ptr %arrayidx8, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body4
  %14 = load i32, ptr %i, align 4
  %inc = add nsw i32 %14, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond2, !llvm.loop !24

for.end:                                          ; preds = %for.cond2
  br label %if.end

if.end:                                           ; preds = %for.end, %for.body
  br label %for.inc9

for.inc9:                                         ; preds = %if.end
  %15 = load i32, ptr %j, align 4
  %inc10 = add nsw i32 %15, 1
  store i32 %inc10, ptr %j, align 4
  br label %for.cond, !llvm.loop !25

for.end11:                                        ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @stale_scratch(i32 noundef %n, ptr noalias noundef %out, ptr noalias noundef %y) #0 {
entry:
  %n.addr = alloca i32, align 4
  %out.addr = alloca ptr, align 8
  %y.addr = alloca ptr, align 8
  %scratch = alloca [40 x double], align 16
  %j = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %out, ptr %out.addr, align 8
  store ptr %y, ptr %y.addr, align 8
  store i32 0, ptr %j, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc14, %entry
  %0 = load i32, ptr %j, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end16

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %j, align 4
  %cmp1 = icmp eq i32 %2, 0
  br i1 %cmp1, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %3 = load ptr, ptr %y.addr, align 8
  %4 = load i32, ptr %j, align 4
  %idxprom = sext i32 %4 to i64
  %arrayidx = getelementptr inbounds double, ptr %3, i64 %idxprom
  %5 = load double, ptr %arrayidx, align 8
  %cmp2 = fcmp une double %5, 0.000000e+00
  br i1 %cmp2, label %if.then, label %if.end

if.then:                                          ; preds = %lor.lhs.false, %for.body
  store i32 0, ptr %i, align 4
  br label %for.cond3

for.cond3:                                        ; preds = %for.inc, %if.then
  %6 = load i32, ptr %i, align 4
  %cmp4 = icmp slt i32 %6, 40
  br i1 %cmp4, label %for.body5, label %for.end

for.body5:                                        ; preds = %for.cond3
  %7 = load ptr, ptr %y.addr, align 8
  %8 = load i32, ptr %j, align 4
  %idxprom6 = sext i32 %8 to i64
  %arrayidx7 = getelementptr inbounds double, ptr %7, i64 %idxprom6
  %9 = load double, ptr %arrayidx7, align 8
  %10 = load i32, ptr %i, align 4
  %conv = sitofp i32 %10 to double
  %mul = fmul double %9, %conv
  %11 = load i32, ptr %i, align 4
  %idxprom8 = sext i32 %11 to i64
  %arrayidx9 = getelementptr inbounds [40 x double], ptr %scratch, i64 0, i64 %idxprom8
  store double %mul, ptr %arrayidx9, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body5
  %12 = load i32, ptr %i, align 4
  %inc = add nsw i32 %12, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond3, !llvm.loop !26

for.end:                                          ; preds = %for.cond3
  br label %if.end

if.end:                                           ; preds = %for.end, %lor.lhs.false
  %13 = load i32, ptr %j, align 4
  %and = and i32 %13, 31
  %idxprom10 = sext i32 %and to i64
  %arrayidx11 = getelementptr inbounds [40 x double], ptr %scratch, i64 0, i64 %idxprom10
  %14 = load double, ptr %arrayidx11, align 8
  %15 = load ptr, ptr %out.addr, align 8
  %16 = load i32, ptr %j, align 4
  %idxprom12 = sext i32 %16 to i64
  %arrayidx13 = getelementptr inbounds double, ptr %15, i64 %idxprom12
  store double %14, ptr %arrayidx13, align 8
  br label %for.inc14

for.inc14:                                        ; preds = %if.end
  %17 = load i32, ptr %j, align 4
  %inc15 = add nsw i32 %17, 1
  store i32 %inc15, ptr %j, align 4
  br label %for.cond, !llvm.loop !27

for.end16:                                        ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @masked_rows(i32 noundef %n, ptr noundef %a, ptr noundef %y) #0 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %y.addr = alloca ptr, align 8
  %j = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  store ptr %a, ptr %a.addr, align 8
  store ptr %y, ptr %y.addr, align 8
  store i32 0, ptr %j, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc9, %entry
  %0 = load i32, ptr %j, align 4
  %1 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.end11

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %y.addr, align 8
  %3 = load i32, ptr %j, align 4
  %idxprom = sext i32 %3 to i64
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %idxprom
  %4 = load double, ptr %arrayidx, align 8
  %cmp1 = fcmp une double %4, 0.000000e+00
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  store i32 0, ptr %i, align 4
  br label %for.cond2

for.cond2:                                        ; preds = %for.inc, %if.then
  %5 = load i32, ptr %i, align 4
  %cmp3 = icmp slt i32 %5, 64
  br i1 %cmp3, label %for.body4, label %for.end

for.body4:                                        ; preds = %for.cond2
  %6 = load ptr, ptr %y.addr, align 8
  %7 = load i32, ptr %j, align 4
  %idxprom5 = sext i32 %7 to i64
  %arrayidx6 = getelementptr inbounds double, ptr %6, i64 %idxprom5
  %8 = load double, ptr %arrayidx6, align 8
  %9 = load ptr, ptr %a.addr, align 8
  %10 = load i32, ptr %i, align 4
  %11 = load i32, ptr %j, align 4
  %mul = mul nsw i32 %11, 64
  %add = add nsw i32 %10, %mul
  %idxprom7 = sext i32 %add to i64
  %arrayidx8 = getelementptr inbounds double, ptr %9, i64 %idxprom7
  store double %8, ptr %arrayidx8, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body4
  %12 = load i32, ptr %i, align 4
  %inc = add nsw i32 %12, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond2, !llvm.loop !28

for.end:                                          ; preds = %for.cond2
  br label %if.end

if.end:                                           ; preds = %for.end, %for.body
  br label %for.inc9

for.inc9:                                         ; preds = %if.end
  %13 = load i32, ptr %j, align 4
  %inc10 = add nsw i32 %13, 1
  store i32 %inc10, ptr %j, align 4
  br label %for.cond, !llvm.loop !29

for.end11:                                        ; preds = %for.cond
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @rotate(i32 noundef %n, ptr noundef %z, double noundef %by.coerce0, double noundef %by.coerce1) #0 {
entry:
  %by = alloca { double, double }, align 8
  %n.addr = alloca i32, align 4
  %z.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %0 = getelementptr inbounds nuw { double, double }, ptr %by, i32 0, i32 0
  store double %by.coerce0, ptr %0, align 8
  %1 = getelementptr inbounds nuw { double, double }, ptr %by, i32 0, i32 1
  store double %by.coerce1, ptr %1, align 8
  store i32 %n, ptr %n.addr, align 4
  store ptr %z, ptr %z.addr, align 8
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %2 = load i32, ptr %i, align 4
  %3 = load i32, ptr %n.addr, align 4
  %cmp = icmp slt i32 %2, %3
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %by.realp = getelementptr inbounds nuw { double, double }, ptr %by, i32 0, i32 0
  %by.real = load double, ptr %by.realp, align 8
  %by.imagp = getelementptr inbounds nuw { double, double }, ptr %by, i32 0, i32 1
  %by.imag = load double, ptr %by.imagp, align 8
  %4 = load ptr, ptr %z.addr, align 8
  %5 = load i32, ptr %i, align 4
  %idxprom = sext i32 %5 to i64
  %arrayidx = getelementptr inbounds { double, double }, ptr %4, i64 %idxprom
  %arrayidx.realp = getelementptr inbounds nuw { double, double }, ptr %arrayidx, i32 0, i32 0
  %arrayidx.real = load double, ptr %arrayidx.realp, align 8
  %arrayidx.imagp = getelementptr inbounds nuw { double, double }, ptr %arrayidx, i32 0, i32 1
  %arrayidx.imag = load double, ptr %arrayidx.imagp, align 8
  %mul_ac = fmul double %arrayidx.real, %by.real
  %mul_bd = fmul double %arrayidx.imag, %by.imag
  %mul_ad = fmul double %arrayidx.real, %by.imag
  %mul_bc = fmul double %arrayidx.imag, %by.real
  %mul_r = fsub double %mul_ac, %mul_bd
  %mul_i = fadd double %mul_ad, %mul_bc
  %isnan_cmp = fcmp uno double %mul_r, %mul_r
  br i1 %isnan_cmp, label %complex_mul_imag_nan, label %complex_mul_cont, !prof !30

complex_mul_imag_nan:                             ; preds = %for.body
  %isnan_cmp1 = fcmp uno double %mul_i, %mul_i
  br i1 %isnan_cmp1, label %complex_mul_libcall, label %complex_mul_cont, !prof !30

complex_mul_libcall:                              ; preds = %complex_mul_imag_nan
  %call = call { double, double } @__muldc3(double noundef %arrayidx.real, double noundef %arrayidx.imag, double noundef %by.real, double noundef %by.imag) #2
  %6 = extractvalue { double, double } %call, 0
  %7 = extractvalue { double, double } %call, 1
  br label %complex_mul_cont

complex_mul_cont:                                 ; preds = %complex_mul_libcall, %complex_mul_imag_nan, %for.body
  %real_mul_phi = phi double [ %mul_r, %for.body ], [ %mul_r, %complex_mul_imag_nan ], [ %6, %complex_mul_libcall ]
  %imag_mul_phi = phi double [ %mul_i, %for.body ], [ %mul_i, %complex_mul_imag_nan ], [ %7, %complex_mul_libcall ]
  %arrayidx.realp2 = getelementptr inbounds nuw { double, double }, ptr %arrayidx, i32 0, i32 0
  %arrayidx.imagp3 = getelementptr inbounds nuw { double, double }, ptr %arrayidx, i32 0, i32 1
  store double %real_mul_phi, ptr %arrayidx.realp2, align 8
  store double %imag_mul_phi, ptr %arrayidx.imagp3, align 8
  br label %for.inc

for.inc:                                          ; preds = %complex_mul_cont
  %8 = load i32, ptr %i, align 4
  %inc = add nsw i32 %8, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !31

for.end:                                          ; preds = %for.cond
  ret void
}

declare { double, double } @__muldc3(double, double, double, double)

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @byte_stride(i64 noundef %n, ptr noundef %pairs, i64 noundef %stride) #0 {
entry:
  %n.addr = alloca i64, align 8
  %pairs.addr = alloca ptr, align 8
  %stride.addr = alloca i64, align 8
  %i = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
  store ptr %pairs, ptr %pairs.addr, align 8
  store i64 %stride, ptr %stride.addr, align 8
  store i64 0, ptr %i, align 8
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i64, ptr %i, align 8
  %1 = load i64, ptr %n.addr, align 8
  %cmp = icmp slt i64 %0, %1
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %pairs.addr, align 8
  %3 = load i64, ptr %i, align 8
  %4 = load i64, ptr %stride.addr, align 8
  %mul = mul nsw i64 %3, %4
  %add.ptr = getelementptr inbounds i8, ptr %2, i64 %mul
  %add.ptr1 = getelementptr inbounds i8, ptr %add.ptr, i64 4
  %5 = load float, ptr %add.ptr1, align 4
  %6 = load ptr, ptr %pairs.addr, align 8
  %7 = load i64, ptr %i, align 8
  %8 = load i64, ptr %stride.addr, align 8
  %mul2 = mul nsw i64 %7, %8
  %add.ptr3 = getelementptr inbounds i8, ptr %6, i64 %mul2
  %9 = load float, ptr %add.ptr3, align 4
  %add = fadd float %9, %5
  store float %add, ptr %add.ptr3, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %10 = load i64, ptr %i, align 8
  %inc = add nsw i64 %10, 1
  store i64 %inc, ptr %i, align 8
  br label %for.cond, !llvm.loop !32

for.end:                                          ; preds = %for.cond
  ret void
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nounwind }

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
!30 = !{!"branch_weights", i32 1, i32 1048575}
!31 = distinct !{!31, !6}
!32 = distinct !{!32, !6}
