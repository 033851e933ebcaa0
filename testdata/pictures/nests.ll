; ModuleID = 'nests.c'
source_filename = "nests.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @triangle(i64 noundef %n, ptr noundef %a) #0 !dbg !9 {
entry:
  %n.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  %j = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !21, !DIExpression(), !22)
  %0 = load i64, ptr %n.addr, align 8, !dbg !23
  %1 = load i64, ptr %n.addr, align 8, !dbg !24
    #dbg_declare(ptr %i, !25, !DIExpression(), !27)
  store i64 1, ptr %i, align 8, !dbg !27
  br label %for.cond, !dbg !28

for.cond:                                         ; preds = %for.inc7, %entry
  %2 = load i64, ptr %i, align 8, !dbg !29
  %3 = load i64, ptr %n.addr, align 8, !dbg !31
  %cmp = icmp slt i64 %2, %3, !dbg !32
  br i1 %cmp, label %for.body, label %for.end9, !dbg !33

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %j, !34, !DIExpression(), !36)
  store i64 0, ptr %j, align 8, !dbg !36
  br label %for.cond1, !dbg !37

for.cond1:                                        ; preds = %for.inc, %for.body
  %4 = load i64, ptr %j, align 8, !dbg !38
  %5 = load i64, ptr %i, align 8, !dbg !40
  %cmp2 = icmp sle i64 %4, %5, !dbg !41
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !42

for.body3:                                        ; preds = %for.cond1
  %6 = load ptr, ptr %a.addr, align 8, !dbg !43
  %7 = load i64, ptr %i, align 8, !dbg !44
  %sub = sub nsw i64 %7, 1, !dbg !45
  %8 = mul nsw i64 %sub, %1, !dbg !43
  %arrayidx = getelementptr inbounds double, ptr %6, i64 %8, !dbg !43
  %9 = load i64, ptr %j, align 8, !dbg !46
  %arrayidx4 = getelementptr inbounds double, ptr %arrayidx, i64 %9, !dbg !43
  %10 = load double, ptr %arrayidx4, align 8, !dbg !43
  %11 = load ptr, ptr %a.addr, align 8, !dbg !47
  %12 = load i64, ptr %i, align 8, !dbg !48
  %13 = mul nsw i64 %12, %1, !dbg !47
  %arrayidx5 = getelementptr inbounds double, ptr %11, i64 %13, !dbg !47
  %14 = load i64, ptr %j, align 8, !dbg !49
  %arrayidx6 = getelementptr inbounds double, ptr %arrayidx5, i64 %14, !dbg !47
  %15 = load double, ptr %arrayidx6, align 8, !dbg !50
  %add = fadd double %15, %10, !dbg !50
  store double %add, ptr %arrayidx6, align 8, !dbg !50
  br label %for.inc, !dbg !47

for.inc:                                          ; preds = %for.body3
  %16 = load i64, ptr %j, align 8, !dbg !51
  %inc = add nsw i64 %16, 1, !dbg !51
  store i64 %inc, ptr %j, align 8, !dbg !51
  br label %for.cond1, !dbg !52, !llvm.loop !53

for.end:                                          ; preds = %for.cond1
  br label %for.inc7, !dbg !54

for.inc7:                                         ; preds = %for.end
  %17 = load i64, ptr %i, align 8, !dbg !56
  %inc8 = add nsw i64 %17, 1, !dbg !56
  store i64 %inc8, ptr %i, align 8, !dbg !56
  br label %for.cond, !dbg !57, !llvm.loop !58

for.end9:                                         ; preds = %for.cond
  ret void, !dbg !60
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @stencil(i64 noundef %n, ptr noundef %a) #0 !dbg !61 {
entry:
  %n.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  %j = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !62, !DIExpression(), !63)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !64, !DIExpression(), !65)
  %0 = load i64, ptr %n.addr, align 8, !dbg !66
  %1 = load i64, ptr %n.addr, align 8, !dbg !67
    #dbg_declare(ptr %i, !68, !DIExpression(), !70)
  store i64 1, ptr %i, align 8, !dbg !70
  br label %for.cond, !dbg !71

for.cond:                                         ; preds = %for.inc20, %entry
  %2 = load i64, ptr %i, align 8, !dbg !72
  %3 = load i64, ptr %n.addr, align 8, !dbg !74
  %sub = sub nsw i64 %3, 1, !dbg !75
  %cmp = icmp slt i64 %2, %sub, !dbg !76
  br i1 %cmp, label %for.body, label %for.end22, !dbg !77

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %j, !78, !DIExpression(), !80)
  store i64 1, ptr %j, align 8, !dbg !80
  br label %for.cond1, !dbg !81

for.cond1:                                        ; preds = %for.inc, %for.body
  %4 = load i64, ptr %j, align 8, !dbg !82
  %5 = load i64, ptr %n.addr, align 8, !dbg !84
  %sub2 = sub nsw i64 %5, 1, !dbg !85
  %cmp3 = icmp slt i64 %4, %sub2, !dbg !86
  br i1 %cmp3, label %for.body4, label %for.end, !dbg !87

for.body4:                                        ; preds = %for.cond1
  %6 = load ptr, ptr %a.addr, align 8, !dbg !88
  %7 = load i64, ptr %i, align 8, !dbg !89
  %sub5 = sub nsw i64 %7, 1, !dbg !90
  %8 = mul nsw i64 %sub5, %1, !dbg !88
  %arrayidx = getelementptr inbounds double, ptr %6, i64 %8, !dbg !88
  %9 = load i64, ptr %j, align 8, !dbg !91
  %arrayidx6 = getelementptr inbounds double, ptr %arrayidx, i64 %9, !dbg !88
  %10 = load double, ptr %arrayidx6, align 8, !dbg !88
  %11 = load ptr, ptr %a.addr, align 8, !dbg !92
  %12 = load i64, ptr %i, align 8, !dbg !93
  %13 = mul nsw i64 %12, %1, !dbg !92
  %arrayidx7 = getelementptr inbounds double, ptr %11, i64 %13, !dbg !92
  %14 = load i64, ptr %j, align 8, !dbg !94
  %sub8 = sub nsw i64 %14, 1, !dbg !95
  %arrayidx9 = getelementptr inbounds double, ptr %arrayidx7, i64 %sub8, !dbg !92
  %15 = load double, ptr %arrayidx9, align 8, !dbg !92
  %add = fadd double %10, %15, !dbg !96
  %16 = load ptr, ptr %a.addr, align 8, !dbg !97
  %17 = load i64, ptr %i, align 8, !dbg !98
  %18 = mul nsw i64 %17, %1, !dbg !97
  %arrayidx10 = getelementptr inbounds double, ptr %16, i64 %18, !dbg !97
  %19 = load i64, ptr %j, align 8, !dbg !99
  %add11 = add nsw i64 %19, 1, !dbg !100
  %arrayidx12 = getelementptr inbounds double, ptr %arrayidx10, i64 %add11, !dbg !97
  %20 = load double, ptr %arrayidx12, align 8, !dbg !97
  %add13 = fadd double %add, %20, !dbg !101
  %21 = load ptr, ptr %a.addr, align 8, !dbg !102
  %22 = load i64, ptr %i, align 8, !dbg !103
  %add14 = add nsw i64 %22, 1, !dbg !104
  %23 = mul nsw i64 %add14, %1, !dbg !102
  %arrayidx15 = getelementptr inbounds double, ptr %21, i64 %23, !dbg !102
  %24 = load i64, ptr %j, align 8, !dbg !105
  %arrayidx16 = getelementptr inbounds double, ptr %arrayidx15, i64 %24, !dbg !102
  %25 = load double, ptr %arrayidx16, align 8, !dbg !102
  %add17 = fadd double %add13, %25, !dbg !106
  %div = fdiv double %add17, 4.000000e+00, !dbg !107
  %26 = load ptr, ptr %a.addr, align 8, !dbg !108
  %27 = load i64, ptr %i, align 8, !dbg !109
  %28 = mul nsw i64 %27, %1, !dbg !108
  %arrayidx18 = getelementptr inbounds double, ptr %26, i64 %28, !dbg !108
  %29 = load i64, ptr %j, align 8, !dbg !110
  %arrayidx19 = getelementptr inbounds double, ptr %arrayidx18, i64 %29, !dbg !108
  store double %div, ptr %arrayidx19, align 8, !dbg !111
  br label %for.inc, !dbg !108

for.inc:                                          ; preds = %for.body4
  %30 = load i64, ptr %j, align 8, !dbg !112
  %inc = add nsw i64 %30, 1, !dbg !112
  store i64 %inc, ptr %j, align 8, !dbg !112
  br label %for.cond1, !dbg !113, !llvm.loop !114

for.end:                                          ; preds = %for.cond1
  br label %for.inc20, !dbg !115

for.inc20:                                        ; preds = %for.end
  %31 = load i64, ptr %i, align 8, !dbg !116
  %inc21 = add nsw i64 %31, 1, !dbg !116
  store i64 %inc21, ptr %i, align 8, !dbg !116
  br label %for.cond, !dbg !117, !llvm.loop !118

for.end22:                                        ; preds = %for.cond
  ret void, !dbg !120
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @product(i64 noundef %n, ptr noundef %a, ptr noundef %b, ptr noundef %c) #0 !dbg !121 {
entry:
  %n.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %c.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  %j = alloca i64, align 8
  %k = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !124, !DIExpression(), !125)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !126, !DIExpression(), !127)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !128, !DIExpression(), !129)
  store ptr %c, ptr %c.addr, align 8
    #dbg_declare(ptr %c.addr, !130, !DIExpression(), !131)
  %0 = load i64, ptr %n.addr, align 8, !dbg !132
  %1 = load i64, ptr %n.addr, align 8, !dbg !133
  %2 = load i64, ptr %n.addr, align 8, !dbg !134
  %3 = load i64, ptr %n.addr, align 8, !dbg !135
  %4 = load i64, ptr %n.addr, align 8, !dbg !136
  %5 = load i64, ptr %n.addr, align 8, !dbg !137
    #dbg_declare(ptr %i, !138, !DIExpression(), !140)
  store i64 0, ptr %i, align 8, !dbg !140
  br label %for.cond, !dbg !141

for.cond:                                         ; preds = %for.inc15, %entry
  %6 = load i64, ptr %i, align 8, !dbg !142
  %7 = load i64, ptr %n.addr, align 8, !dbg !144
  %cmp = icmp slt i64 %6, %7, !dbg !145
  br i1 %cmp, label %for.body, label %for.end17, !dbg !146

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %j, !147, !DIExpression(), !149)
  store i64 0, ptr %j, align 8, !dbg !149
  br label %for.cond1, !dbg !150

for.cond1:                                        ; preds = %for.inc12, %for.body
  %8 = load i64, ptr %j, align 8, !dbg !151
  %9 = load i64, ptr %n.addr, align 8, !dbg !153
  %cmp2 = icmp slt i64 %8, %9, !dbg !154
  br i1 %cmp2, label %for.body3, label %for.end14, !dbg !155

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %k, !156, !DIExpression(), !158)
  store i64 0, ptr %k, align 8, !dbg !158
  br label %for.cond4, !dbg !159

for.cond4:                                        ; preds = %for.inc, %for.body3
  %10 = load i64, ptr %k, align 8, !dbg !160
  %11 = load i64, ptr %n.addr, align 8, !dbg !162
  %cmp5 = icmp slt i64 %10, %11, !dbg !163
  br i1 %cmp5, label %for.body6, label %for.end, !dbg !164

for.body6:                                        ; preds = %for.cond4
  %12 = load ptr, ptr %a.addr, align 8, !dbg !165
  %13 = load i64, ptr %i, align 8, !dbg !166
  %14 = mul nsw i64 %13, %1, !dbg !165
  %arrayidx = getelementptr inbounds double, ptr %12, i64 %14, !dbg !165
  %15 = load i64, ptr %k, align 8, !dbg !167
  %arrayidx7 = getelementptr inbounds double, ptr %arrayidx, i64 %15, !dbg !165
  %16 = load double, ptr %arrayidx7, align 8, !dbg !165
  %17 = load ptr, ptr %b.addr, align 8, !dbg !168
  %18 = load i64, ptr %k, align 8, !dbg !169
  %19 = mul nsw i64 %18, %3, !dbg !168
  %arrayidx8 = getelementptr inbounds double, ptr %17, i64 %19, !dbg !168
  %20 = load i64, ptr %j, align 8, !dbg !170
  %arrayidx9 = getelementptr inbounds double, ptr %arrayidx8, i64 %20, !dbg !168
  %21 = load double, ptr %arrayidx9, align 8, !dbg !168
  %22 = load ptr, ptr %c.addr, align 8, !dbg !171
  %23 = load i64, ptr %i, align 8, !dbg !172
  %24 = mul nsw i64 %23, %5, !dbg !171
  %arrayidx10 = getelementptr inbounds double, ptr %22, i64 %24, !dbg !171
  %25 = load i64, ptr %j, align 8, !dbg !173
  %arrayidx11 = getelementptr inbounds double, ptr %arrayidx10, i64 %25, !dbg !171
  %26 = load double, ptr %arrayidx11, align 8, !dbg !174
  %27 = call double @llvm.fmuladd.f64(double %16, double %21, double %26), !dbg !174
  store double %27, ptr %arrayidx11, align 8, !dbg !174
  br label %for.inc, !dbg !171

for.inc:                                          ; preds = %for.body6
  %28 = load i64, ptr %k, align 8, !dbg !175
  %inc = add nsw i64 %28, 1, !dbg !175
  store i64 %inc, ptr %k, align 8, !dbg !175
  br label %for.cond4, !dbg !176, !llvm.loop !177

for.end:                                          ; preds = %for.cond4
  br label %for.inc12, !dbg !178

for.inc12:                                        ; preds = %for.end
  %29 = load i64, ptr %j, align 8, !dbg !179
  %inc13 = add nsw i64 %29, 1, !dbg !179
  store i64 %inc13, ptr %j, align 8, !dbg !179
  br label %for.cond1, !dbg !180, !llvm.loop !181

for.end14:                                        ; preds = %for.cond1
  br label %for.inc15, !dbg !182

for.inc15:                                        ; preds = %for.end14
  %30 = load i64, ptr %i, align 8, !dbg !183
  %inc16 = add nsw i64 %30, 1, !dbg !183
  store i64 %inc16, ptr %i, align 8, !dbg !183
  br label %for.cond, !dbg !184, !llvm.loop !185

for.end17:                                        ; preds = %for.cond
  ret void, !dbg !187
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @rows(i32 noundef %n, i32 noundef %m, ptr noundef %a) #0 !dbg !188 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !197, !DIExpression(), !198)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !199, !DIExpression(), !200)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !201, !DIExpression(), !202)
    #dbg_declare(ptr %i, !203, !DIExpression(), !205)
  store i32 0, ptr %i, align 4, !dbg !205
  br label %for.cond, !dbg !206

for.cond:                                         ; preds = %for.inc6, %entry
  %0 = load i32, ptr %i, align 4, !dbg !207
  %1 = load i32, ptr %n.addr, align 4, !dbg !209
  %cmp = icmp slt i32 %0, %1, !dbg !210
  br i1 %cmp, label %for.body, label %for.end8, !dbg !211

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %j, !212, !DIExpression(), !214)
  store i32 0, ptr %j, align 4, !dbg !214
  br label %for.cond1, !dbg !215

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %j, align 4, !dbg !216
  %3 = load i32, ptr %m.addr, align 4, !dbg !218
  %cmp2 = icmp slt i32 %2, %3, !dbg !219
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !220

for.body3:                                        ; preds = %for.cond1
  %4 = load ptr, ptr %a.addr, align 8, !dbg !221
  %5 = load i32, ptr %i, align 4, !dbg !222
  %idxprom = sext i32 %5 to i64, !dbg !221
  %arrayidx = getelementptr inbounds [16 x float], ptr %4, i64 %idxprom, !dbg !221
  %6 = load i32, ptr %j, align 4, !dbg !223
  %idxprom4 = sext i32 %6 to i64, !dbg !221
  %arrayidx5 = getelementptr inbounds [16 x float], ptr %arrayidx, i64 0, i64 %idxprom4, !dbg !221
  store float 0.000000e+00, ptr %arrayidx5, align 4, !dbg !224
  br label %for.inc, !dbg !221

for.inc:                                          ; preds = %for.body3
  %7 = load i32, ptr %j, align 4, !dbg !225
  %inc = add nsw i32 %7, 1, !dbg !225
  store i32 %inc, ptr %j, align 4, !dbg !225
  br label %for.cond1, !dbg !226, !llvm.loop !227

for.end:                                          ; preds = %for.cond1
  br label %for.inc6, !dbg !228

for.inc6:                                         ; preds = %for.end
  %8 = load i32, ptr %i, align 4, !dbg !229
  %inc7 = add nsw i32 %8, 1, !dbg !229
  store i32 %inc7, ptr %i, align 4, !dbg !229
  br label %for.cond, !dbg !230, !llvm.loop !231

for.end8:                                         ; preds = %for.cond
  ret void, !dbg !233
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @offset(ptr noundef %a) #0 !dbg !234 {
entry:
  %a.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !238, !DIExpression(), !239)
    #dbg_declare(ptr %i, !240, !DIExpression(), !242)
  store i32 0, ptr %i, align 4, !dbg !242
  br label %for.cond, !dbg !243

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !244
  %cmp = icmp slt i32 %0, 1000, !dbg !246
  br i1 %cmp, label %for.body, label %for.end, !dbg !247

for.body:                                         ; preds = %for.cond
  %1 = load ptr, ptr %a.addr, align 8, !dbg !248
  %2 = load i32, ptr %i, align 4, !dbg !249
  %idxprom = sext i32 %2 to i64, !dbg !248
  %arrayidx = getelementptr inbounds float, ptr %1, i64 %idxprom, !dbg !248
  %3 = load float, ptr %arrayidx, align 4, !dbg !248
  %4 = load ptr, ptr %a.addr, align 8, !dbg !250
  %5 = load i32, ptr %i, align 4, !dbg !251
  %add = add nsw i32 %5, 3, !dbg !252
  %idxprom1 = sext i32 %add to i64, !dbg !250
  %arrayidx2 = getelementptr inbounds float, ptr %4, i64 %idxprom1, !dbg !250
  store float %3, ptr %arrayidx2, align 4, !dbg !253
  br label %for.inc, !dbg !250

for.inc:                                          ; preds = %for.body
  %6 = load i32, ptr %i, align 4, !dbg !254
  %inc = add nsw i32 %6, 1, !dbg !254
  store i32 %inc, ptr %i, align 4, !dbg !254
  br label %for.cond, !dbg !255, !llvm.loop !256

for.end:                                          ; preds = %for.cond
  ret void, !dbg !258
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "nests.c", directory: ".", checksumkind: CSK_MD5, checksum: "4bf953edfb4453b613179d0e74cf7cb7")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = distinct !DISubprogram(name: "triangle", scope: !1, file: !1, line: 1, type: !10, scopeLine: 1, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!10 = !DISubroutineType(types: !11)
!11 = !{null, !12, !13}
!12 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, elements: !16)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !{!17}
!17 = !DISubrange(count: -1)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !9, file: !1, line: 1, type: !12)
!20 = !DILocation(line: 1, column: 20, scope: !9)
!21 = !DILocalVariable(name: "a", arg: 2, scope: !9, file: !1, line: 1, type: !13)
!22 = !DILocation(line: 1, column: 30, scope: !9)
!23 = !DILocation(line: 1, column: 32, scope: !9)
!24 = !DILocation(line: 1, column: 35, scope: !9)
!25 = !DILocalVariable(name: "i", scope: !26, file: !1, line: 2, type: !12)
!26 = distinct !DILexicalBlock(scope: !9, file: !1, line: 2, column: 3)
!27 = !DILocation(line: 2, column: 13, scope: !26)
!28 = !DILocation(line: 2, column: 8, scope: !26)
!29 = !DILocation(line: 2, column: 20, scope: !30)
!30 = distinct !DILexicalBlock(scope: !26, file: !1, line: 2, column: 3)
!31 = !DILocation(line: 2, column: 24, scope: !30)
!32 = !DILocation(line: 2, column: 22, scope: !30)
!33 = !DILocation(line: 2, column: 3, scope: !26)
!34 = !DILocalVariable(name: "j", scope: !35, file: !1, line: 3, type: !12)
!35 = distinct !DILexicalBlock(scope: !30, file: !1, line: 3, column: 5)
!36 = !DILocation(line: 3, column: 15, scope: !35)
!37 = !DILocation(line: 3, column: 10, scope: !35)
!38 = !DILocation(line: 3, column: 22, scope: !39)
!39 = distinct !DILexicalBlock(scope: !35, file: !1, line: 3, column: 5)
!40 = !DILocation(line: 3, column: 27, scope: !39)
!41 = !DILocation(line: 3, column: 24, scope: !39)
!42 = !DILocation(line: 3, column: 5, scope: !35)
!43 = !DILocation(line: 4, column: 18, scope: !39)
!44 = !DILocation(line: 4, column: 20, scope: !39)
!45 = !DILocation(line: 4, column: 22, scope: !39)
!46 = !DILocation(line: 4, column: 27, scope: !39)
!47 = !DILocation(line: 4, column: 7, scope: !39)
!48 = !DILocation(line: 4, column: 9, scope: !39)
!49 = !DILocation(line: 4, column: 12, scope: !39)
!50 = !DILocation(line: 4, column: 15, scope: !39)
!51 = !DILocation(line: 3, column: 31, scope: !39)
!52 = !DILocation(line: 3, column: 5, scope: !39)
!53 = distinct !{!53, !42, !54, !55}
!54 = !DILocation(line: 4, column: 28, scope: !35)
!55 = !{!"llvm.loop.mustprogress"}
!56 = !DILocation(line: 2, column: 28, scope: !30)
!57 = !DILocation(line: 2, column: 3, scope: !30)
!58 = distinct !{!58, !33, !59, !55}
!59 = !DILocation(line: 4, column: 28, scope: !26)
!60 = !DILocation(line: 5, column: 1, scope: !9)
!61 = distinct !DISubprogram(name: "stencil", scope: !1, file: !1, line: 7, type: !10, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!62 = !DILocalVariable(name: "n", arg: 1, scope: !61, file: !1, line: 7, type: !12)
!63 = !DILocation(line: 7, column: 19, scope: !61)
!64 = !DILocalVariable(name: "a", arg: 2, scope: !61, file: !1, line: 7, type: !13)
!65 = !DILocation(line: 7, column: 29, scope: !61)
!66 = !DILocation(line: 7, column: 31, scope: !61)
!67 = !DILocation(line: 7, column: 34, scope: !61)
!68 = !DILocalVariable(name: "i", scope: !69, file: !1, line: 8, type: !12)
!69 = distinct !DILexicalBlock(scope: !61, file: !1, line: 8, column: 3)
!70 = !DILocation(line: 8, column: 13, scope: !69)
!71 = !DILocation(line: 8, column: 8, scope: !69)
!72 = !DILocation(line: 8, column: 20, scope: !73)
!73 = distinct !DILexicalBlock(scope: !69, file: !1, line: 8, column: 3)
!74 = !DILocation(line: 8, column: 24, scope: !73)
!75 = !DILocation(line: 8, column: 26, scope: !73)
!76 = !DILocation(line: 8, column: 22, scope: !73)
!77 = !DILocation(line: 8, column: 3, scope: !69)
!78 = !DILocalVariable(name: "j", scope: !79, file: !1, line: 9, type: !12)
!79 = distinct !DILexicalBlock(scope: !73, file: !1, line: 9, column: 5)
!80 = !DILocation(line: 9, column: 15, scope: !79)
!81 = !DILocation(line: 9, column: 10, scope: !79)
!82 = !DILocation(line: 9, column: 22, scope: !83)
!83 = distinct !DILexicalBlock(scope: !79, file: !1, line: 9, column: 5)
!84 = !DILocation(line: 9, column: 26, scope: !83)
!85 = !DILocation(line: 9, column: 28, scope: !83)
!86 = !DILocation(line: 9, column: 24, scope: !83)
!87 = !DILocation(line: 9, column: 5, scope: !79)
!88 = !DILocation(line: 10, column: 18, scope: !83)
!89 = !DILocation(line: 10, column: 20, scope: !83)
!90 = !DILocation(line: 10, column: 22, scope: !83)
!91 = !DILocation(line: 10, column: 27, scope: !83)
!92 = !DILocation(line: 10, column: 32, scope: !83)
!93 = !DILocation(line: 10, column: 34, scope: !83)
!94 = !DILocation(line: 10, column: 37, scope: !83)
!95 = !DILocation(line: 10, column: 39, scope: !83)
!96 = !DILocation(line: 10, column: 30, scope: !83)
!97 = !DILocation(line: 10, column: 46, scope: !83)
!98 = !DILocation(line: 10, column: 48, scope: !83)
!99 = !DILocation(line: 10, column: 51, scope: !83)
!100 = !DILocation(line: 10, column: 53, scope: !83)
!101 = !DILocation(line: 10, column: 44, scope: !83)
!102 = !DILocation(line: 10, column: 60, scope: !83)
!103 = !DILocation(line: 10, column: 62, scope: !83)
!104 = !DILocation(line: 10, column: 64, scope: !83)
!105 = !DILocation(line: 10, column: 69, scope: !83)
!106 = !DILocation(line: 10, column: 58, scope: !83)
!107 = !DILocation(line: 10, column: 73, scope: !83)
!108 = !DILocation(line: 10, column: 7, scope: !83)
!109 = !DILocation(line: 10, column: 9, scope: !83)
!110 = !DILocation(line: 10, column: 12, scope: !83)
!111 = !DILocation(line: 10, column: 15, scope: !83)
!112 = !DILocation(line: 9, column: 34, scope: !83)
!113 = !DILocation(line: 9, column: 5, scope: !83)
!114 = distinct !{!114, !87, !115, !55}
!115 = !DILocation(line: 10, column: 75, scope: !79)
!116 = !DILocation(line: 8, column: 32, scope: !73)
!117 = !DILocation(line: 8, column: 3, scope: !73)
!118 = distinct !{!118, !77, !119, !55}
!119 = !DILocation(line: 10, column: 75, scope: !69)
!120 = !DILocation(line: 11, column: 1, scope: !61)
!121 = distinct !DISubprogram(name: "product", scope: !1, file: !1, line: 13, type: !122, scopeLine: 13, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!122 = !DISubroutineType(types: !123)
!123 = !{null, !12, !13, !13, !13}
!124 = !DILocalVariable(name: "n", arg: 1, scope: !121, file: !1, line: 13, type: !12)
!125 = !DILocation(line: 13, column: 19, scope: !121)
!126 = !DILocalVariable(name: "a", arg: 2, scope: !121, file: !1, line: 13, type: !13)
!127 = !DILocation(line: 13, column: 29, scope: !121)
!128 = !DILocalVariable(name: "b", arg: 3, scope: !121, file: !1, line: 13, type: !13)
!129 = !DILocation(line: 13, column: 45, scope: !121)
!130 = !DILocalVariable(name: "c", arg: 4, scope: !121, file: !1, line: 13, type: !13)
!131 = !DILocation(line: 13, column: 61, scope: !121)
!132 = !DILocation(line: 13, column: 31, scope: !121)
!133 = !DILocation(line: 13, column: 34, scope: !121)
!134 = !DILocation(line: 13, column: 47, scope: !121)
!135 = !DILocation(line: 13, column: 50, scope: !121)
!136 = !DILocation(line: 13, column: 63, scope: !121)
!137 = !DILocation(line: 13, column: 66, scope: !121)
!138 = !DILocalVariable(name: "i", scope: !139, file: !1, line: 14, type: !12)
!139 = distinct !DILexicalBlock(scope: !121, file: !1, line: 14, column: 3)
!140 = !DILocation(line: 14, column: 13, scope: !139)
!141 = !DILocation(line: 14, column: 8, scope: !139)
!142 = !DILocation(line: 14, column: 20, scope: !143)
!143 = distinct !DILexicalBlock(scope: !139, file: !1, line: 14, column: 3)
!144 = !DILocation(line: 14, column: 24, scope: !143)
!145 = !DILocation(line: 14, column: 22, scope: !143)
!146 = !DILocation(line: 14, column: 3, scope: !139)
!147 = !DILocalVariable(name: "j", scope: !148, file: !1, line: 15, type: !12)
!148 = distinct !DILexicalBlock(scope: !143, file: !1, line: 15, column: 5)
!149 = !DILocation(line: 15, column: 15, scope: !148)
!150 = !DILocation(line: 15, column: 10, scope: !148)
!151 = !DILocation(line: 15, column: 22, scope: !152)
!152 = distinct !DILexicalBlock(scope: !148, file: !1, line: 15, column: 5)
!153 = !DILocation(line: 15, column: 26, scope: !152)
!154 = !DILocation(line: 15, column: 24, scope: !152)
!155 = !DILocation(line: 15, column: 5, scope: !148)
!156 = !DILocalVariable(name: "k", scope: !157, file: !1, line: 16, type: !12)
!157 = distinct !DILexicalBlock(scope: !152, file: !1, line: 16, column: 7)
!158 = !DILocation(line: 16, column: 17, scope: !157)
!159 = !DILocation(line: 16, column: 12, scope: !157)
!160 = !DILocation(line: 16, column: 24, scope: !161)
!161 = distinct !DILexicalBlock(scope: !157, file: !1, line: 16, column: 7)
!162 = !DILocation(line: 16, column: 28, scope: !161)
!163 = !DILocation(line: 16, column: 26, scope: !161)
!164 = !DILocation(line: 16, column: 7, scope: !157)
!165 = !DILocation(line: 17, column: 20, scope: !161)
!166 = !DILocation(line: 17, column: 22, scope: !161)
!167 = !DILocation(line: 17, column: 25, scope: !161)
!168 = !DILocation(line: 17, column: 30, scope: !161)
!169 = !DILocation(line: 17, column: 32, scope: !161)
!170 = !DILocation(line: 17, column: 35, scope: !161)
!171 = !DILocation(line: 17, column: 9, scope: !161)
!172 = !DILocation(line: 17, column: 11, scope: !161)
!173 = !DILocation(line: 17, column: 14, scope: !161)
!174 = !DILocation(line: 17, column: 17, scope: !161)
!175 = !DILocation(line: 16, column: 32, scope: !161)
!176 = !DILocation(line: 16, column: 7, scope: !161)
!177 = distinct !{!177, !164, !178, !55}
!178 = !DILocation(line: 17, column: 36, scope: !157)
!179 = !DILocation(line: 15, column: 30, scope: !152)
!180 = !DILocation(line: 15, column: 5, scope: !152)
!181 = distinct !{!181, !155, !182, !55}
!182 = !DILocation(line: 17, column: 36, scope: !148)
!183 = !DILocation(line: 14, column: 28, scope: !143)
!184 = !DILocation(line: 14, column: 3, scope: !143)
!185 = distinct !{!185, !146, !186, !55}
!186 = !DILocation(line: 17, column: 36, scope: !139)
!187 = !DILocation(line: 18, column: 1, scope: !121)
!188 = distinct !DISubprogram(name: "rows", scope: !1, file: !1, line: 20, type: !189, scopeLine: 20, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!189 = !DISubroutineType(types: !190)
!190 = !{null, !191, !191, !192}
!191 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!192 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !193, size: 64)
!193 = !DICompositeType(tag: DW_TAG_array_type, baseType: !194, size: 512, elements: !195)
!194 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!195 = !{!196}
!196 = !DISubrange(count: 16)
!197 = !DILocalVariable(name: "n", arg: 1, scope: !188, file: !1, line: 20, type: !191)
!198 = !DILocation(line: 20, column: 15, scope: !188)
!199 = !DILocalVariable(name: "m", arg: 2, scope: !188, file: !1, line: 20, type: !191)
!200 = !DILocation(line: 20, column: 22, scope: !188)
!201 = !DILocalVariable(name: "a", arg: 3, scope: !188, file: !1, line: 20, type: !192)
!202 = !DILocation(line: 20, column: 31, scope: !188)
!203 = !DILocalVariable(name: "i", scope: !204, file: !1, line: 21, type: !191)
!204 = distinct !DILexicalBlock(scope: !188, file: !1, line: 21, column: 3)
!205 = !DILocation(line: 21, column: 12, scope: !204)
!206 = !DILocation(line: 21, column: 8, scope: !204)
!207 = !DILocation(line: 21, column: 19, scope: !208)
!208 = distinct !DILexicalBlock(scope: !204, file: !1, line: 21, column: 3)
!209 = !DILocation(line: 21, column: 23, scope: !208)
!210 = !DILocation(line: 21, column: 21, scope: !208)
!211 = !DILocation(line: 21, column: 3, scope: !204)
!212 = !DILocalVariable(name: "j", scope: !213, file: !1, line: 22, type: !191)
!213 = distinct !DILexicalBlock(scope: !208, file: !1, line: 22, column: 5)
!214 = !DILocation(line: 22, column: 14, scope: !213)
!215 = !DILocation(line: 22, column: 10, scope: !213)
!216 = !DILocation(line: 22, column: 21, scope: !217)
!217 = distinct !DILexicalBlock(scope: !213, file: !1, line: 22, column: 5)
!218 = !DILocation(line: 22, column: 25, scope: !217)
!219 = !DILocation(line: 22, column: 23, scope: !217)
!220 = !DILocation(line: 22, column: 5, scope: !213)
!221 = !DILocation(line: 23, column: 7, scope: !217)
!222 = !DILocation(line: 23, column: 9, scope: !217)
!223 = !DILocation(line: 23, column: 12, scope: !217)
!224 = !DILocation(line: 23, column: 15, scope: !217)
!225 = !DILocation(line: 22, column: 29, scope: !217)
!226 = !DILocation(line: 22, column: 5, scope: !217)
!227 = distinct !{!227, !220, !228, !55}
!228 = !DILocation(line: 23, column: 17, scope: !213)
!229 = !DILocation(line: 21, column: 27, scope: !208)
!230 = !DILocation(line: 21, column: 3, scope: !208)
!231 = distinct !{!231, !211, !232, !55}
!232 = !DILocation(line: 23, column: 17, scope: !204)
!233 = !DILocation(line: 24, column: 1, scope: !188)
!234 = distinct !DISubprogram(name: "offset", scope: !1, file: !1, line: 26, type: !235, scopeLine: 26, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!235 = !DISubroutineType(types: !236)
!236 = !{null, !237}
!237 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !194, size: 64)
!238 = !DILocalVariable(name: "a", arg: 1, scope: !234, file: !1, line: 26, type: !237)
!239 = !DILocation(line: 26, column: 20, scope: !234)
!240 = !DILocalVariable(name: "i", scope: !241, file: !1, line: 27, type: !191)
!241 = distinct !DILexicalBlock(scope: !234, file: !1, line: 27, column: 3)
!242 = !DILocation(line: 27, column: 12, scope: !241)
!243 = !DILocation(line: 27, column: 8, scope: !241)
!244 = !DILocation(line: 27, column: 19, scope: !245)
!245 = distinct !DILexicalBlock(scope: !241, file: !1, line: 27, column: 3)
!246 = !DILocation(line: 27, column: 21, scope: !245)
!247 = !DILocation(line: 27, column: 3, scope: !241)
!248 = !DILocation(line: 28, column: 16, scope: !245)
!249 = !DILocation(line: 28, column: 18, scope: !245)
!250 = !DILocation(line: 28, column: 5, scope: !245)
!251 = !DILocation(line: 28, column: 7, scope: !245)
!252 = !DILocation(line: 28, column: 9, scope: !245)
!253 = !DILocation(line: 28, column: 14, scope: !245)
!254 = !DILocation(line: 27, column: 30, scope: !245)
!255 = !DILocation(line: 27, column: 3, scope: !245)
!256 = distinct !{!256, !247, !257, !55}
!257 = !DILocation(line: 28, column: 19, scope: !241)
!258 = !DILocation(line: 29, column: 1, scope: !234)
