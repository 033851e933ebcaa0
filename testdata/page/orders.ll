; ModuleID = 'orders.c'
source_filename = "orders.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @product(i64 noundef %n, ptr noalias noundef %a, ptr noalias noundef %b, ptr noalias noundef %c) #0 !dbg !9 {
entry:
  %n.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %c.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  %j = alloca i64, align 8
  %k = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !20, !DIExpression(), !21)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !22, !DIExpression(), !23)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !24, !DIExpression(), !25)
  store ptr %c, ptr %c.addr, align 8
    #dbg_declare(ptr %c.addr, !26, !DIExpression(), !27)
  %0 = load i64, ptr %n.addr, align 8, !dbg !28
  %1 = load i64, ptr %n.addr, align 8, !dbg !29
  %2 = load i64, ptr %n.addr, align 8, !dbg !30
  %3 = load i64, ptr %n.addr, align 8, !dbg !31
  %4 = load i64, ptr %n.addr, align 8, !dbg !32
  %5 = load i64, ptr %n.addr, align 8, !dbg !33
    #dbg_declare(ptr %i, !34, !DIExpression(), !36)
  store i64 0, ptr %i, align 8, !dbg !36
  br label %for.cond, !dbg !37

for.cond:                                         ; preds = %for.inc15, %entry
  %6 = load i64, ptr %i, align 8, !dbg !38
  %7 = load i64, ptr %n.addr, align 8, !dbg !40
  %cmp = icmp slt i64 %6, %7, !dbg !41
  br i1 %cmp, label %for.body, label %for.end17, !dbg !42

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %j, !43, !DIExpression(), !45)
  store i64 0, ptr %j, align 8, !dbg !45
  br label %for.cond1, !dbg !46

for.cond1:                                        ; preds = %for.inc12, %for.body
  %8 = load i64, ptr %j, align 8, !dbg !47
  %9 = load i64, ptr %n.addr, align 8, !dbg !49
  %cmp2 = icmp slt i64 %8, %9, !dbg !50
  br i1 %cmp2, label %for.body3, label %for.end14, !dbg !51

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %k, !52, !DIExpression(), !54)
  store i64 0, ptr %k, align 8, !dbg !54
  br label %for.cond4, !dbg !55

for.cond4:                                        ; preds = %for.inc, %for.body3
  %10 = load i64, ptr %k, align 8, !dbg !56
  %11 = load i64, ptr %n.addr, align 8, !dbg !58
  %cmp5 = icmp slt i64 %10, %11, !dbg !59
  br i1 %cmp5, label %for.body6, label %for.end, !dbg !60

for.body6:                                        ; preds = %for.cond4
  %12 = load ptr, ptr %a.addr, align 8, !dbg !61
  %13 = load i64, ptr %i, align 8, !dbg !62
  %14 = mul nsw i64 %13, %1, !dbg !61
  %arrayidx = getelementptr inbounds double, ptr %12, i64 %14, !dbg !61
  %15 = load i64, ptr %k, align 8, !dbg !63
  %arrayidx7 = getelementptr inbounds double, ptr %arrayidx, i64 %15, !dbg !61
  %16 = load double, ptr %arrayidx7, align 8, !dbg !61
  %17 = load ptr, ptr %b.addr, align 8, !dbg !64
  %18 = load i64, ptr %k, align 8, !dbg !65
  %19 = mul nsw i64 %18, %3, !dbg !64
  %arrayidx8 = getelementptr inbounds double, ptr %17, i64 %19, !dbg !64
  %20 = load i64, ptr %j, align 8, !dbg !66
  %arrayidx9 = getelementptr inbounds double, ptr %arrayidx8, i64 %20, !dbg !64
  %21 = load double, ptr %arrayidx9, align 8, !dbg !64
  %22 = load ptr, ptr %c.addr, align 8, !dbg !67
  %23 = load i64, ptr %i, align 8, !dbg !68
  %24 = mul nsw i64 %23, %5, !dbg !67
  %arrayidx10 = getelementptr inbounds double, ptr %22, i64 %24, !dbg !67
  %25 = load i64, ptr %j, align 8, !dbg !69
  %arrayidx11 = getelementptr inbounds double, ptr %arrayidx10, i64 %25, !dbg !67
  %26 = load double, ptr %arrayidx11, align 8, !dbg !70
  %27 = call double @llvm.fmuladd.f64(double %16, double %21, double %26), !dbg !70
  store double %27, ptr %arrayidx11, align 8, !dbg !70
  br label %for.inc, !dbg !67

for.inc:                                          ; preds = %for.body6
  %28 = load i64, ptr %k, align 8, !dbg !71
  %inc = add nsw i64 %28, 1, !dbg !71
  store i64 %inc, ptr %k, align 8, !dbg !71
  br label %for.cond4, !dbg !72, !llvm.loop !73

for.end:                                          ; preds = %for.cond4
  br label %for.inc12, !dbg !74

for.inc12:                                        ; preds = %for.end
  %29 = load i64, ptr %j, align 8, !dbg !76
  %inc13 = add nsw i64 %29, 1, !dbg !76
  store i64 %inc13, ptr %j, align 8, !dbg !76
  br label %for.cond1, !dbg !77, !llvm.loop !78

for.end14:                                        ; preds = %for.cond1
  br label %for.inc15, !dbg !79

for.inc15:                                        ; preds = %for.end14
  %30 = load i64, ptr %i, align 8, !dbg !80
  %inc16 = add nsw i64 %30, 1, !dbg !80
  store i64 %inc16, ptr %i, align 8, !dbg !80
  br label %for.cond, !dbg !81, !llvm.loop !82

for.end17:                                        ; preds = %for.cond
  ret void, !dbg !84
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @smooth(i64 noundef %steps, i64 noundef %n, ptr noundef %a) #0 !dbg !85 {
entry:
  %steps.addr = alloca i64, align 8
  %n.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %t = alloca i64, align 8
  %i = alloca i64, align 8
  store i64 %steps, ptr %steps.addr, align 8
    #dbg_declare(ptr %steps.addr, !89, !DIExpression(), !90)
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !91, !DIExpression(), !92)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !93, !DIExpression(), !94)
    #dbg_declare(ptr %t, !95, !DIExpression(), !97)
  store i64 0, ptr %t, align 8, !dbg !97
  br label %for.cond, !dbg !98

for.cond:                                         ; preds = %for.inc10, %entry
  %0 = load i64, ptr %t, align 8, !dbg !99
  %1 = load i64, ptr %steps.addr, align 8, !dbg !101
  %cmp = icmp slt i64 %0, %1, !dbg !102
  br i1 %cmp, label %for.body, label %for.end12, !dbg !103

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %i, !104, !DIExpression(), !106)
  store i64 1, ptr %i, align 8, !dbg !106
  br label %for.cond1, !dbg !107

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i64, ptr %i, align 8, !dbg !108
  %3 = load i64, ptr %n.addr, align 8, !dbg !110
  %sub = sub nsw i64 %3, 1, !dbg !111
  %cmp2 = icmp slt i64 %2, %sub, !dbg !112
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !113

for.body3:                                        ; preds = %for.cond1
  %4 = load ptr, ptr %a.addr, align 8, !dbg !114
  %5 = load i64, ptr %i, align 8, !dbg !115
  %sub4 = sub nsw i64 %5, 1, !dbg !116
  %arrayidx = getelementptr inbounds double, ptr %4, i64 %sub4, !dbg !114
  %6 = load double, ptr %arrayidx, align 8, !dbg !114
  %7 = load ptr, ptr %a.addr, align 8, !dbg !117
  %8 = load i64, ptr %i, align 8, !dbg !118
  %arrayidx5 = getelementptr inbounds double, ptr %7, i64 %8, !dbg !117
  %9 = load double, ptr %arrayidx5, align 8, !dbg !117
  %add = fadd double %6, %9, !dbg !119
  %10 = load ptr, ptr %a.addr, align 8, !dbg !120
  %11 = load i64, ptr %i, align 8, !dbg !121
  %add6 = add nsw i64 %11, 1, !dbg !122
  %arrayidx7 = getelementptr inbounds double, ptr %10, i64 %add6, !dbg !120
  %12 = load double, ptr %arrayidx7, align 8, !dbg !120
  %add8 = fadd double %add, %12, !dbg !123
  %div = fdiv double %add8, 3.000000e+00, !dbg !124
  %13 = load ptr, ptr %a.addr, align 8, !dbg !125
  %14 = load i64, ptr %i, align 8, !dbg !126
  %arrayidx9 = getelementptr inbounds double, ptr %13, i64 %14, !dbg !125
  store double %div, ptr %arrayidx9, align 8, !dbg !127
  br label %for.inc, !dbg !125

for.inc:                                          ; preds = %for.body3
  %15 = load i64, ptr %i, align 8, !dbg !128
  %inc = add nsw i64 %15, 1, !dbg !128
  store i64 %inc, ptr %i, align 8, !dbg !128
  br label %for.cond1, !dbg !129, !llvm.loop !130

for.end:                                          ; preds = %for.cond1
  br label %for.inc10, !dbg !131

for.inc10:                                        ; preds = %for.end
  %16 = load i64, ptr %t, align 8, !dbg !132
  %inc11 = add nsw i64 %16, 1, !dbg !132
  store i64 %inc11, ptr %t, align 8, !dbg !132
  br label %for.cond, !dbg !133, !llvm.loop !134

for.end12:                                        ; preds = %for.cond
  ret void, !dbg !136
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @diffuse(i64 noundef %steps, i64 noundef %n, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !137 {
entry:
  %steps.addr = alloca i64, align 8
  %n.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %t = alloca i64, align 8
  %i = alloca i64, align 8
  %j = alloca i64, align 8
  %i26 = alloca i64, align 8
  %j31 = alloca i64, align 8
  store i64 %steps, ptr %steps.addr, align 8
    #dbg_declare(ptr %steps.addr, !140, !DIExpression(), !141)
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !142, !DIExpression(), !143)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !144, !DIExpression(), !145)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !146, !DIExpression(), !147)
  %0 = load i64, ptr %n.addr, align 8, !dbg !148
  %1 = load i64, ptr %n.addr, align 8, !dbg !149
  %2 = load i64, ptr %n.addr, align 8, !dbg !150
  %3 = load i64, ptr %n.addr, align 8, !dbg !151
    #dbg_declare(ptr %t, !152, !DIExpression(), !154)
  store i64 0, ptr %t, align 8, !dbg !154
  br label %for.cond, !dbg !155

for.cond:                                         ; preds = %for.inc60, %entry
  %4 = load i64, ptr %t, align 8, !dbg !156
  %5 = load i64, ptr %steps.addr, align 8, !dbg !158
  %cmp = icmp slt i64 %4, %5, !dbg !159
  br i1 %cmp, label %for.body, label %for.end62, !dbg !160

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %i, !161, !DIExpression(), !164)
  store i64 1, ptr %i, align 8, !dbg !164
  br label %for.cond1, !dbg !165

for.cond1:                                        ; preds = %for.inc23, %for.body
  %6 = load i64, ptr %i, align 8, !dbg !166
  %7 = load i64, ptr %n.addr, align 8, !dbg !168
  %sub = sub nsw i64 %7, 1, !dbg !169
  %cmp2 = icmp slt i64 %6, %sub, !dbg !170
  br i1 %cmp2, label %for.body3, label %for.end25, !dbg !171

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %j, !172, !DIExpression(), !174)
  store i64 1, ptr %j, align 8, !dbg !174
  br label %for.cond4, !dbg !175

for.cond4:                                        ; preds = %for.inc, %for.body3
  %8 = load i64, ptr %j, align 8, !dbg !176
  %9 = load i64, ptr %n.addr, align 8, !dbg !178
  %sub5 = sub nsw i64 %9, 1, !dbg !179
  %cmp6 = icmp slt i64 %8, %sub5, !dbg !180
  br i1 %cmp6, label %for.body7, label %for.end, !dbg !181

for.body7:                                        ; preds = %for.cond4
  %10 = load ptr, ptr %a.addr, align 8, !dbg !182
  %11 = load i64, ptr %i, align 8, !dbg !183
  %sub8 = sub nsw i64 %11, 1, !dbg !184
  %12 = mul nsw i64 %sub8, %1, !dbg !182
  %arrayidx = getelementptr inbounds double, ptr %10, i64 %12, !dbg !182
  %13 = load i64, ptr %j, align 8, !dbg !185
  %arrayidx9 = getelementptr inbounds double, ptr %arrayidx, i64 %13, !dbg !182
  %14 = load double, ptr %arrayidx9, align 8, !dbg !182
  %15 = load ptr, ptr %a.addr, align 8, !dbg !186
  %16 = load i64, ptr %i, align 8, !dbg !187
  %17 = mul nsw i64 %16, %1, !dbg !186
  %arrayidx10 = getelementptr inbounds double, ptr %15, i64 %17, !dbg !186
  %18 = load i64, ptr %j, align 8, !dbg !188
  %sub11 = sub nsw i64 %18, 1, !dbg !189
  %arrayidx12 = getelementptr inbounds double, ptr %arrayidx10, i64 %sub11, !dbg !186
  %19 = load double, ptr %arrayidx12, align 8, !dbg !186
  %add = fadd double %14, %19, !dbg !190
  %20 = load ptr, ptr %a.addr, align 8, !dbg !191
  %21 = load i64, ptr %i, align 8, !dbg !192
  %22 = mul nsw i64 %21, %1, !dbg !191
  %arrayidx13 = getelementptr inbounds double, ptr %20, i64 %22, !dbg !191
  %23 = load i64, ptr %j, align 8, !dbg !193
  %add14 = add nsw i64 %23, 1, !dbg !194
  %arrayidx15 = getelementptr inbounds double, ptr %arrayidx13, i64 %add14, !dbg !191
  %24 = load double, ptr %arrayidx15, align 8, !dbg !191
  %add16 = fadd double %add, %24, !dbg !195
  %25 = load ptr, ptr %a.addr, align 8, !dbg !196
  %26 = load i64, ptr %i, align 8, !dbg !197
  %add17 = add nsw i64 %26, 1, !dbg !198
  %27 = mul nsw i64 %add17, %1, !dbg !196
  %arrayidx18 = getelementptr inbounds double, ptr %25, i64 %27, !dbg !196
  %28 = load i64, ptr %j, align 8, !dbg !199
  %arrayidx19 = getelementptr inbounds double, ptr %arrayidx18, i64 %28, !dbg !196
  %29 = load double, ptr %arrayidx19, align 8, !dbg !196
  %add20 = fadd double %add16, %29, !dbg !200
  %div = fdiv double %add20, 4.000000e+00, !dbg !201
  %30 = load ptr, ptr %b.addr, align 8, !dbg !202
  %31 = load i64, ptr %i, align 8, !dbg !203
  %32 = mul nsw i64 %31, %3, !dbg !202
  %arrayidx21 = getelementptr inbounds double, ptr %30, i64 %32, !dbg !202
  %33 = load i64, ptr %j, align 8, !dbg !204
  %arrayidx22 = getelementptr inbounds double, ptr %arrayidx21, i64 %33, !dbg !202
  store double %div, ptr %arrayidx22, align 8, !dbg !205
  br label %for.inc, !dbg !202

for.inc:                                          ; preds = %for.body7
  %34 = load i64, ptr %j, align 8, !dbg !206
  %inc = add nsw i64 %34, 1, !dbg !206
  store i64 %inc, ptr %j, align 8, !dbg !206
  br label %for.cond4, !dbg !207, !llvm.loop !208

for.end:                                          ; preds = %for.cond4
  br label %for.inc23, !dbg !209

for.inc23:                                        ; preds = %for.end
  %35 = load i64, ptr %i, align 8, !dbg !210
  %inc24 = add nsw i64 %35, 1, !dbg !210
  store i64 %inc24, ptr %i, align 8, !dbg !210
  br label %for.cond1, !dbg !211, !llvm.loop !212

for.end25:                                        ; preds = %for.cond1
    #dbg_declare(ptr %i26, !214, !DIExpression(), !216)
  store i64 1, ptr %i26, align 8, !dbg !216
  br label %for.cond27, !dbg !217

for.cond27:                                       ; preds = %for.inc57, %for.end25
  %36 = load i64, ptr %i26, align 8, !dbg !218
  %37 = load i64, ptr %n.addr, align 8, !dbg !220
  %sub28 = sub nsw i64 %37, 1, !dbg !221
  %cmp29 = icmp slt i64 %36, %sub28, !dbg !222
  br i1 %cmp29, label %for.body30, label %for.end59, !dbg !223

for.body30:                                       ; preds = %for.cond27
    #dbg_declare(ptr %j31, !224, !DIExpression(), !226)
  store i64 1, ptr %j31, align 8, !dbg !226
  br label %for.cond32, !dbg !227

for.cond32:                                       ; preds = %for.inc54, %for.body30
  %38 = load i64, ptr %j31, align 8, !dbg !228
  %39 = load i64, ptr %n.addr, align 8, !dbg !230
  %sub33 = sub nsw i64 %39, 1, !dbg !231
  %cmp34 = icmp slt i64 %38, %sub33, !dbg !232
  br i1 %cmp34, label %for.body35, label %for.end56, !dbg !233

for.body35:                                       ; preds = %for.cond32
  %40 = load ptr, ptr %b.addr, align 8, !dbg !234
  %41 = load i64, ptr %i26, align 8, !dbg !235
  %sub36 = sub nsw i64 %41, 1, !dbg !236
  %42 = mul nsw i64 %sub36, %3, !dbg !234
  %arrayidx37 = getelementptr inbounds double, ptr %40, i64 %42, !dbg !234
  %43 = load i64, ptr %j31, align 8, !dbg !237
  %arrayidx38 = getelementptr inbounds double, ptr %arrayidx37, i64 %43, !dbg !234
  %44 = load double, ptr %arrayidx38, align 8, !dbg !234
  %45 = load ptr, ptr %b.addr, align 8, !dbg !238
  %46 = load i64, ptr %i26, align 8, !dbg !239
  %47 = mul nsw i64 %46, %3, !dbg !238
  %arrayidx39 = getelementptr inbounds double, ptr %45, i64 %47, !dbg !238
  %48 = load i64, ptr %j31, align 8, !dbg !240
  %sub40 = sub nsw i64 %48, 1, !dbg !241
  %arrayidx41 = getelementptr inbounds double, ptr %arrayidx39, i64 %sub40, !dbg !238
  %49 = load double, ptr %arrayidx41, align 8, !dbg !238
  %add42 = fadd double %44, %49, !dbg !242
  %50 = load ptr, ptr %b.addr, align 8, !dbg !243
  %51 = load i64, ptr %i26, align 8, !dbg !244
  %52 = mul nsw i64 %51, %3, !dbg !243
  %arrayidx43 = getelementptr inbounds double, ptr %50, i64 %52, !dbg !243
  %53 = load i64, ptr %j31, align 8, !dbg !245
  %add44 = add nsw i64 %53, 1, !dbg !246
  %arrayidx45 = getelementptr inbounds double, ptr %arrayidx43, i64 %add44, !dbg !243
  %54 = load double, ptr %arrayidx45, align 8, !dbg !243
  %add46 = fadd double %add42, %54, !dbg !247
  %55 = load ptr, ptr %b.addr, align 8, !dbg !248
  %56 = load i64, ptr %i26, align 8, !dbg !249
  %add47 = add nsw i64 %56, 1, !dbg !250
  %57 = mul nsw i64 %add47, %3, !dbg !248
  %arrayidx48 = getelementptr inbounds double, ptr %55, i64 %57, !dbg !248
  %58 = load i64, ptr %j31, align 8, !dbg !251
  %arrayidx49 = getelementptr inbounds double, ptr %arrayidx48, i64 %58, !dbg !248
  %59 = load double, ptr %arrayidx49, align 8, !dbg !248
  %add50 = fadd double %add46, %59, !dbg !252
  %div51 = fdiv double %add50, 4.000000e+00, !dbg !253
  %60 = load ptr, ptr %a.addr, align 8, !dbg !254
  %61 = load i64, ptr %i26, align 8, !dbg !255
  %62 = mul nsw i64 %61, %1, !dbg !254
  %arrayidx52 = getelementptr inbounds double, ptr %60, i64 %62, !dbg !254
  %63 = load i64, ptr %j31, align 8, !dbg !256
  %arrayidx53 = getelementptr inbounds double, ptr %arrayidx52, i64 %63, !dbg !254
  store double %div51, ptr %arrayidx53, align 8, !dbg !257
  br label %for.inc54, !dbg !254

for.inc54:                                        ; preds = %for.body35
  %64 = load i64, ptr %j31, align 8, !dbg !258
  %inc55 = add nsw i64 %64, 1, !dbg !258
  store i64 %inc55, ptr %j31, align 8, !dbg !258
  br label %for.cond32, !dbg !259, !llvm.loop !260

for.end56:                                        ; preds = %for.cond32
  br label %for.inc57, !dbg !261

for.inc57:                                        ; preds = %for.end56
  %65 = load i64, ptr %i26, align 8, !dbg !262
  %inc58 = add nsw i64 %65, 1, !dbg !262
  store i64 %inc58, ptr %i26, align 8, !dbg !262
  br label %for.cond27, !dbg !263, !llvm.loop !264

for.end59:                                        ; preds = %for.cond27
  br label %for.inc60, !dbg !266

for.inc60:                                        ; preds = %for.end59
  %66 = load i64, ptr %t, align 8, !dbg !267
  %inc61 = add nsw i64 %66, 1, !dbg !267
  store i64 %inc61, ptr %t, align 8, !dbg !267
  br label %for.cond, !dbg !268, !llvm.loop !269

for.end62:                                        ; preds = %for.cond
  ret void, !dbg !271
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @columns(i64 noundef %n, ptr noundef %a) #0 !dbg !272 {
entry:
  %n.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %j = alloca i64, align 8
  %i = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !275, !DIExpression(), !276)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !277, !DIExpression(), !278)
  %0 = load i64, ptr %n.addr, align 8, !dbg !279
  %1 = load i64, ptr %n.addr, align 8, !dbg !280
    #dbg_declare(ptr %j, !281, !DIExpression(), !283)
  store i64 0, ptr %j, align 8, !dbg !283
  br label %for.cond, !dbg !284

for.cond:                                         ; preds = %for.inc5, %entry
  %2 = load i64, ptr %j, align 8, !dbg !285
  %3 = load i64, ptr %n.addr, align 8, !dbg !287
  %cmp = icmp slt i64 %2, %3, !dbg !288
  br i1 %cmp, label %for.body, label %for.end7, !dbg !289

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %i, !290, !DIExpression(), !292)
  store i64 0, ptr %i, align 8, !dbg !292
  br label %for.cond1, !dbg !293

for.cond1:                                        ; preds = %for.inc, %for.body
  %4 = load i64, ptr %i, align 8, !dbg !294
  %5 = load i64, ptr %n.addr, align 8, !dbg !296
  %cmp2 = icmp slt i64 %4, %5, !dbg !297
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !298

for.body3:                                        ; preds = %for.cond1
  %6 = load ptr, ptr %a.addr, align 8, !dbg !299
  %7 = load i64, ptr %i, align 8, !dbg !300
  %8 = mul nsw i64 %7, %1, !dbg !299
  %arrayidx = getelementptr inbounds double, ptr %6, i64 %8, !dbg !299
  %9 = load i64, ptr %j, align 8, !dbg !301
  %arrayidx4 = getelementptr inbounds double, ptr %arrayidx, i64 %9, !dbg !299
  %10 = load double, ptr %arrayidx4, align 8, !dbg !302
  %mul = fmul double %10, 2.000000e+00, !dbg !302
  store double %mul, ptr %arrayidx4, align 8, !dbg !302
  br label %for.inc, !dbg !299

for.inc:                                          ; preds = %for.body3
  %11 = load i64, ptr %i, align 8, !dbg !303
  %inc = add nsw i64 %11, 1, !dbg !303
  store i64 %inc, ptr %i, align 8, !dbg !303
  br label %for.cond1, !dbg !304, !llvm.loop !305

for.end:                                          ; preds = %for.cond1
  br label %for.inc5, !dbg !306

for.inc5:                                         ; preds = %for.end
  %12 = load i64, ptr %j, align 8, !dbg !307
  %inc6 = add nsw i64 %12, 1, !dbg !307
  store i64 %inc6, ptr %j, align 8, !dbg !307
  br label %for.cond, !dbg !308, !llvm.loop !309

for.end7:                                         ; preds = %for.cond
  ret void, !dbg !311
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @rows(i64 noundef %m, i64 noundef %n, ptr noundef %a) #0 !dbg !312 {
entry:
  %m.addr = alloca i64, align 8
  %n.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  %j = alloca i64, align 8
  store i64 %m, ptr %m.addr, align 8
    #dbg_declare(ptr %m.addr, !315, !DIExpression(), !316)
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !317, !DIExpression(), !318)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !319, !DIExpression(), !320)
  %0 = load i64, ptr %m.addr, align 8, !dbg !321
  %1 = load i64, ptr %n.addr, align 8, !dbg !322
    #dbg_declare(ptr %i, !323, !DIExpression(), !325)
  store i64 0, ptr %i, align 8, !dbg !325
  br label %for.cond, !dbg !326

for.cond:                                         ; preds = %for.inc5, %entry
  %2 = load i64, ptr %i, align 8, !dbg !327
  %3 = load i64, ptr %m.addr, align 8, !dbg !329
  %cmp = icmp slt i64 %2, %3, !dbg !330
  br i1 %cmp, label %for.body, label %for.end7, !dbg !331

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %j, !332, !DIExpression(), !334)
  store i64 0, ptr %j, align 8, !dbg !334
  br label %for.cond1, !dbg !335

for.cond1:                                        ; preds = %for.inc, %for.body
  %4 = load i64, ptr %j, align 8, !dbg !336
  %5 = load i64, ptr %n.addr, align 8, !dbg !338
  %cmp2 = icmp slt i64 %4, %5, !dbg !339
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !340

for.body3:                                        ; preds = %for.cond1
  %6 = load ptr, ptr %a.addr, align 8, !dbg !341
  %7 = load i64, ptr %i, align 8, !dbg !342
  %8 = mul nsw i64 %7, %1, !dbg !341
  %arrayidx = getelementptr inbounds double, ptr %6, i64 %8, !dbg !341
  %9 = load i64, ptr %j, align 8, !dbg !343
  %arrayidx4 = getelementptr inbounds double, ptr %arrayidx, i64 %9, !dbg !341
  %10 = load double, ptr %arrayidx4, align 8, !dbg !344
  %mul = fmul double %10, 2.000000e+00, !dbg !344
  store double %mul, ptr %arrayidx4, align 8, !dbg !344
  br label %for.inc, !dbg !341

for.inc:                                          ; preds = %for.body3
  %11 = load i64, ptr %j, align 8, !dbg !345
  %inc = add nsw i64 %11, 1, !dbg !345
  store i64 %inc, ptr %j, align 8, !dbg !345
  br label %for.cond1, !dbg !346, !llvm.loop !347

for.end:                                          ; preds = %for.cond1
  br label %for.inc5, !dbg !348

for.inc5:                                         ; preds = %for.end
  %12 = load i64, ptr %i, align 8, !dbg !349
  %inc6 = add nsw i64 %12, 1, !dbg !349
  store i64 %inc6, ptr %i, align 8, !dbg !349
  br label %for.cond, !dbg !350, !llvm.loop !351

for.end7:                                         ; preds = %for.cond
  ret void, !dbg !353
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "orders.c", directory: ".", checksumkind: CSK_MD5, checksum: "fa115de62119105315eb2a8f06d43735")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = distinct !DISubprogram(name: "product", scope: !1, file: !1, line: 1, type: !10, scopeLine: 1, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !19)
!10 = !DISubroutineType(types: !11)
!11 = !{null, !12, !13, !13, !13}
!12 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!13 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !14)
!14 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!15 = !DICompositeType(tag: DW_TAG_array_type, baseType: !16, elements: !17)
!16 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!17 = !{!18}
!18 = !DISubrange(count: -1)
!19 = !{}
!20 = !DILocalVariable(name: "n", arg: 1, scope: !9, file: !1, line: 1, type: !12)
!21 = !DILocation(line: 1, column: 19, scope: !9)
!22 = !DILocalVariable(name: "a", arg: 2, scope: !9, file: !1, line: 1, type: !13)
!23 = !DILocation(line: 1, column: 29, scope: !9)
!24 = !DILocalVariable(name: "b", arg: 3, scope: !9, file: !1, line: 1, type: !13)
!25 = !DILocation(line: 1, column: 54, scope: !9)
!26 = !DILocalVariable(name: "c", arg: 4, scope: !9, file: !1, line: 1, type: !13)
!27 = !DILocation(line: 1, column: 79, scope: !9)
!28 = !DILocation(line: 1, column: 40, scope: !9)
!29 = !DILocation(line: 1, column: 43, scope: !9)
!30 = !DILocation(line: 1, column: 65, scope: !9)
!31 = !DILocation(line: 1, column: 68, scope: !9)
!32 = !DILocation(line: 1, column: 90, scope: !9)
!33 = !DILocation(line: 1, column: 93, scope: !9)
!34 = !DILocalVariable(name: "i", scope: !35, file: !1, line: 2, type: !12)
!35 = distinct !DILexicalBlock(scope: !9, file: !1, line: 2, column: 3)
!36 = !DILocation(line: 2, column: 13, scope: !35)
!37 = !DILocation(line: 2, column: 8, scope: !35)
!38 = !DILocation(line: 2, column: 20, scope: !39)
!39 = distinct !DILexicalBlock(scope: !35, file: !1, line: 2, column: 3)
!40 = !DILocation(line: 2, column: 24, scope: !39)
!41 = !DILocation(line: 2, column: 22, scope: !39)
!42 = !DILocation(line: 2, column: 3, scope: !35)
!43 = !DILocalVariable(name: "j", scope: !44, file: !1, line: 3, type: !12)
!44 = distinct !DILexicalBlock(scope: !39, file: !1, line: 3, column: 5)
!45 = !DILocation(line: 3, column: 15, scope: !44)
!46 = !DILocation(line: 3, column: 10, scope: !44)
!47 = !DILocation(line: 3, column: 22, scope: !48)
!48 = distinct !DILexicalBlock(scope: !44, file: !1, line: 3, column: 5)
!49 = !DILocation(line: 3, column: 26, scope: !48)
!50 = !DILocation(line: 3, column: 24, scope: !48)
!51 = !DILocation(line: 3, column: 5, scope: !44)
!52 = !DILocalVariable(name: "k", scope: !53, file: !1, line: 4, type: !12)
!53 = distinct !DILexicalBlock(scope: !48, file: !1, line: 4, column: 7)
!54 = !DILocation(line: 4, column: 17, scope: !53)
!55 = !DILocation(line: 4, column: 12, scope: !53)
!56 = !DILocation(line: 4, column: 24, scope: !57)
!57 = distinct !DILexicalBlock(scope: !53, file: !1, line: 4, column: 7)
!58 = !DILocation(line: 4, column: 28, scope: !57)
!59 = !DILocation(line: 4, column: 26, scope: !57)
!60 = !DILocation(line: 4, column: 7, scope: !53)
!61 = !DILocation(line: 5, column: 20, scope: !57)
!62 = !DILocation(line: 5, column: 22, scope: !57)
!63 = !DILocation(line: 5, column: 25, scope: !57)
!64 = !DILocation(line: 5, column: 30, scope: !57)
!65 = !DILocation(line: 5, column: 32, scope: !57)
!66 = !DILocation(line: 5, column: 35, scope: !57)
!67 = !DILocation(line: 5, column: 9, scope: !57)
!68 = !DILocation(line: 5, column: 11, scope: !57)
!69 = !DILocation(line: 5, column: 14, scope: !57)
!70 = !DILocation(line: 5, column: 17, scope: !57)
!71 = !DILocation(line: 4, column: 32, scope: !57)
!72 = !DILocation(line: 4, column: 7, scope: !57)
!73 = distinct !{!73, !60, !74, !75}
!74 = !DILocation(line: 5, column: 36, scope: !53)
!75 = !{!"llvm.loop.mustprogress"}
!76 = !DILocation(line: 3, column: 30, scope: !48)
!77 = !DILocation(line: 3, column: 5, scope: !48)
!78 = distinct !{!78, !51, !79, !75}
!79 = !DILocation(line: 5, column: 36, scope: !44)
!80 = !DILocation(line: 2, column: 28, scope: !39)
!81 = !DILocation(line: 2, column: 3, scope: !39)
!82 = distinct !{!82, !42, !83, !75}
!83 = !DILocation(line: 5, column: 36, scope: !35)
!84 = !DILocation(line: 6, column: 1, scope: !9)
!85 = distinct !DISubprogram(name: "smooth", scope: !1, file: !1, line: 8, type: !86, scopeLine: 8, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !19)
!86 = !DISubroutineType(types: !87)
!87 = !{null, !12, !12, !88}
!88 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !16, size: 64)
!89 = !DILocalVariable(name: "steps", arg: 1, scope: !85, file: !1, line: 8, type: !12)
!90 = !DILocation(line: 8, column: 18, scope: !85)
!91 = !DILocalVariable(name: "n", arg: 2, scope: !85, file: !1, line: 8, type: !12)
!92 = !DILocation(line: 8, column: 30, scope: !85)
!93 = !DILocalVariable(name: "a", arg: 3, scope: !85, file: !1, line: 8, type: !88)
!94 = !DILocation(line: 8, column: 41, scope: !85)
!95 = !DILocalVariable(name: "t", scope: !96, file: !1, line: 9, type: !12)
!96 = distinct !DILexicalBlock(scope: !85, file: !1, line: 9, column: 3)
!97 = !DILocation(line: 9, column: 13, scope: !96)
!98 = !DILocation(line: 9, column: 8, scope: !96)
!99 = !DILocation(line: 9, column: 20, scope: !100)
!100 = distinct !DILexicalBlock(scope: !96, file: !1, line: 9, column: 3)
!101 = !DILocation(line: 9, column: 24, scope: !100)
!102 = !DILocation(line: 9, column: 22, scope: !100)
!103 = !DILocation(line: 9, column: 3, scope: !96)
!104 = !DILocalVariable(name: "i", scope: !105, file: !1, line: 10, type: !12)
!105 = distinct !DILexicalBlock(scope: !100, file: !1, line: 10, column: 5)
!106 = !DILocation(line: 10, column: 15, scope: !105)
!107 = !DILocation(line: 10, column: 10, scope: !105)
!108 = !DILocation(line: 10, column: 22, scope: !109)
!109 = distinct !DILexicalBlock(scope: !105, file: !1, line: 10, column: 5)
!110 = !DILocation(line: 10, column: 26, scope: !109)
!111 = !DILocation(line: 10, column: 28, scope: !109)
!112 = !DILocation(line: 10, column: 24, scope: !109)
!113 = !DILocation(line: 10, column: 5, scope: !105)
!114 = !DILocation(line: 11, column: 15, scope: !109)
!115 = !DILocation(line: 11, column: 17, scope: !109)
!116 = !DILocation(line: 11, column: 19, scope: !109)
!117 = !DILocation(line: 11, column: 26, scope: !109)
!118 = !DILocation(line: 11, column: 28, scope: !109)
!119 = !DILocation(line: 11, column: 24, scope: !109)
!120 = !DILocation(line: 11, column: 33, scope: !109)
!121 = !DILocation(line: 11, column: 35, scope: !109)
!122 = !DILocation(line: 11, column: 37, scope: !109)
!123 = !DILocation(line: 11, column: 31, scope: !109)
!124 = !DILocation(line: 11, column: 43, scope: !109)
!125 = !DILocation(line: 11, column: 7, scope: !109)
!126 = !DILocation(line: 11, column: 9, scope: !109)
!127 = !DILocation(line: 11, column: 12, scope: !109)
!128 = !DILocation(line: 10, column: 34, scope: !109)
!129 = !DILocation(line: 10, column: 5, scope: !109)
!130 = distinct !{!130, !113, !131, !75}
!131 = !DILocation(line: 11, column: 45, scope: !105)
!132 = !DILocation(line: 9, column: 32, scope: !100)
!133 = !DILocation(line: 9, column: 3, scope: !100)
!134 = distinct !{!134, !103, !135, !75}
!135 = !DILocation(line: 11, column: 45, scope: !96)
!136 = !DILocation(line: 12, column: 1, scope: !85)
!137 = distinct !DISubprogram(name: "diffuse", scope: !1, file: !1, line: 14, type: !138, scopeLine: 14, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !19)
!138 = !DISubroutineType(types: !139)
!139 = !{null, !12, !12, !13, !13}
!140 = !DILocalVariable(name: "steps", arg: 1, scope: !137, file: !1, line: 14, type: !12)
!141 = !DILocation(line: 14, column: 19, scope: !137)
!142 = !DILocalVariable(name: "n", arg: 2, scope: !137, file: !1, line: 14, type: !12)
!143 = !DILocation(line: 14, column: 31, scope: !137)
!144 = !DILocalVariable(name: "a", arg: 3, scope: !137, file: !1, line: 14, type: !13)
!145 = !DILocation(line: 14, column: 41, scope: !137)
!146 = !DILocalVariable(name: "b", arg: 4, scope: !137, file: !1, line: 14, type: !13)
!147 = !DILocation(line: 14, column: 66, scope: !137)
!148 = !DILocation(line: 14, column: 52, scope: !137)
!149 = !DILocation(line: 14, column: 55, scope: !137)
!150 = !DILocation(line: 14, column: 77, scope: !137)
!151 = !DILocation(line: 14, column: 80, scope: !137)
!152 = !DILocalVariable(name: "t", scope: !153, file: !1, line: 15, type: !12)
!153 = distinct !DILexicalBlock(scope: !137, file: !1, line: 15, column: 3)
!154 = !DILocation(line: 15, column: 13, scope: !153)
!155 = !DILocation(line: 15, column: 8, scope: !153)
!156 = !DILocation(line: 15, column: 20, scope: !157)
!157 = distinct !DILexicalBlock(scope: !153, file: !1, line: 15, column: 3)
!158 = !DILocation(line: 15, column: 24, scope: !157)
!159 = !DILocation(line: 15, column: 22, scope: !157)
!160 = !DILocation(line: 15, column: 3, scope: !153)
!161 = !DILocalVariable(name: "i", scope: !162, file: !1, line: 16, type: !12)
!162 = distinct !DILexicalBlock(scope: !163, file: !1, line: 16, column: 5)
!163 = distinct !DILexicalBlock(scope: !157, file: !1, line: 15, column: 36)
!164 = !DILocation(line: 16, column: 15, scope: !162)
!165 = !DILocation(line: 16, column: 10, scope: !162)
!166 = !DILocation(line: 16, column: 22, scope: !167)
!167 = distinct !DILexicalBlock(scope: !162, file: !1, line: 16, column: 5)
!168 = !DILocation(line: 16, column: 26, scope: !167)
!169 = !DILocation(line: 16, column: 28, scope: !167)
!170 = !DILocation(line: 16, column: 24, scope: !167)
!171 = !DILocation(line: 16, column: 5, scope: !162)
!172 = !DILocalVariable(name: "j", scope: !173, file: !1, line: 17, type: !12)
!173 = distinct !DILexicalBlock(scope: !167, file: !1, line: 17, column: 7)
!174 = !DILocation(line: 17, column: 17, scope: !173)
!175 = !DILocation(line: 17, column: 12, scope: !173)
!176 = !DILocation(line: 17, column: 24, scope: !177)
!177 = distinct !DILexicalBlock(scope: !173, file: !1, line: 17, column: 7)
!178 = !DILocation(line: 17, column: 28, scope: !177)
!179 = !DILocation(line: 17, column: 30, scope: !177)
!180 = !DILocation(line: 17, column: 26, scope: !177)
!181 = !DILocation(line: 17, column: 7, scope: !173)
!182 = !DILocation(line: 18, column: 20, scope: !177)
!183 = !DILocation(line: 18, column: 22, scope: !177)
!184 = !DILocation(line: 18, column: 24, scope: !177)
!185 = !DILocation(line: 18, column: 29, scope: !177)
!186 = !DILocation(line: 18, column: 34, scope: !177)
!187 = !DILocation(line: 18, column: 36, scope: !177)
!188 = !DILocation(line: 18, column: 39, scope: !177)
!189 = !DILocation(line: 18, column: 41, scope: !177)
!190 = !DILocation(line: 18, column: 32, scope: !177)
!191 = !DILocation(line: 18, column: 48, scope: !177)
!192 = !DILocation(line: 18, column: 50, scope: !177)
!193 = !DILocation(line: 18, column: 53, scope: !177)
!194 = !DILocation(line: 18, column: 55, scope: !177)
!195 = !DILocation(line: 18, column: 46, scope: !177)
!196 = !DILocation(line: 18, column: 62, scope: !177)
!197 = !DILocation(line: 18, column: 64, scope: !177)
!198 = !DILocation(line: 18, column: 66, scope: !177)
!199 = !DILocation(line: 18, column: 71, scope: !177)
!200 = !DILocation(line: 18, column: 60, scope: !177)
!201 = !DILocation(line: 18, column: 75, scope: !177)
!202 = !DILocation(line: 18, column: 9, scope: !177)
!203 = !DILocation(line: 18, column: 11, scope: !177)
!204 = !DILocation(line: 18, column: 14, scope: !177)
!205 = !DILocation(line: 18, column: 17, scope: !177)
!206 = !DILocation(line: 17, column: 36, scope: !177)
!207 = !DILocation(line: 17, column: 7, scope: !177)
!208 = distinct !{!208, !181, !209, !75}
!209 = !DILocation(line: 18, column: 77, scope: !173)
!210 = !DILocation(line: 16, column: 34, scope: !167)
!211 = !DILocation(line: 16, column: 5, scope: !167)
!212 = distinct !{!212, !171, !213, !75}
!213 = !DILocation(line: 18, column: 77, scope: !162)
!214 = !DILocalVariable(name: "i", scope: !215, file: !1, line: 19, type: !12)
!215 = distinct !DILexicalBlock(scope: !163, file: !1, line: 19, column: 5)
!216 = !DILocation(line: 19, column: 15, scope: !215)
!217 = !DILocation(line: 19, column: 10, scope: !215)
!218 = !DILocation(line: 19, column: 22, scope: !219)
!219 = distinct !DILexicalBlock(scope: !215, file: !1, line: 19, column: 5)
!220 = !DILocation(line: 19, column: 26, scope: !219)
!221 = !DILocation(line: 19, column: 28, scope: !219)
!222 = !DILocation(line: 19, column: 24, scope: !219)
!223 = !DILocation(line: 19, column: 5, scope: !215)
!224 = !DILocalVariable(name: "j", scope: !225, file: !1, line: 20, type: !12)
!225 = distinct !DILexicalBlock(scope: !219, file: !1, line: 20, column: 7)
!226 = !DILocation(line: 20, column: 17, scope: !225)
!227 = !DILocation(line: 20, column: 12, scope: !225)
!228 = !DILocation(line: 20, column: 24, scope: !229)
!229 = distinct !DILexicalBlock(scope: !225, file: !1, line: 20, column: 7)
!230 = !DILocation(line: 20, column: 28, scope: !229)
!231 = !DILocation(line: 20, column: 30, scope: !229)
!232 = !DILocation(line: 20, column: 26, scope: !229)
!233 = !DILocation(line: 20, column: 7, scope: !225)
!234 = !DILocation(line: 21, column: 20, scope: !229)
!235 = !DILocation(line: 21, column: 22, scope: !229)
!236 = !DILocation(line: 21, column: 24, scope: !229)
!237 = !DILocation(line: 21, column: 29, scope: !229)
!238 = !DILocation(line: 21, column: 34, scope: !229)
!239 = !DILocation(line: 21, column: 36, scope: !229)
!240 = !DILocation(line: 21, column: 39, scope: !229)
!241 = !DILocation(line: 21, column: 41, scope: !229)
!242 = !DILocation(line: 21, column: 32, scope: !229)
!243 = !DILocation(line: 21, column: 48, scope: !229)
!244 = !DILocation(line: 21, column: 50, scope: !229)
!245 = !DILocation(line: 21, column: 53, scope: !229)
!246 = !DILocation(line: 21, column: 55, scope: !229)
!247 = !DILocation(line: 21, column: 46, scope: !229)
!248 = !DILocation(line: 21, column: 62, scope: !229)
!249 = !DILocation(line: 21, column: 64, scope: !229)
!250 = !DILocation(line: 21, column: 66, scope: !229)
!251 = !DILocation(line: 21, column: 71, scope: !229)
!252 = !DILocation(line: 21, column: 60, scope: !229)
!253 = !DILocation(line: 21, column: 75, scope: !229)
!254 = !DILocation(line: 21, column: 9, scope: !229)
!255 = !DILocation(line: 21, column: 11, scope: !229)
!256 = !DILocation(line: 21, column: 14, scope: !229)
!257 = !DILocation(line: 21, column: 17, scope: !229)
!258 = !DILocation(line: 20, column: 36, scope: !229)
!259 = !DILocation(line: 20, column: 7, scope: !229)
!260 = distinct !{!260, !233, !261, !75}
!261 = !DILocation(line: 21, column: 77, scope: !225)
!262 = !DILocation(line: 19, column: 34, scope: !219)
!263 = !DILocation(line: 19, column: 5, scope: !219)
!264 = distinct !{!264, !223, !265, !75}
!265 = !DILocation(line: 21, column: 77, scope: !215)
!266 = !DILocation(line: 22, column: 3, scope: !163)
!267 = !DILocation(line: 15, column: 32, scope: !157)
!268 = !DILocation(line: 15, column: 3, scope: !157)
!269 = distinct !{!269, !160, !270, !75}
!270 = !DILocation(line: 22, column: 3, scope: !153)
!271 = !DILocation(line: 23, column: 1, scope: !137)
!272 = distinct !DISubprogram(name: "columns", scope: !1, file: !1, line: 25, type: !273, scopeLine: 25, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !19)
!273 = !DISubroutineType(types: !274)
!274 = !{null, !12, !14}
!275 = !DILocalVariable(name: "n", arg: 1, scope: !272, file: !1, line: 25, type: !12)
!276 = !DILocation(line: 25, column: 19, scope: !272)
!277 = !DILocalVariable(name: "a", arg: 2, scope: !272, file: !1, line: 25, type: !14)
!278 = !DILocation(line: 25, column: 29, scope: !272)
!279 = !DILocation(line: 25, column: 31, scope: !272)
!280 = !DILocation(line: 25, column: 34, scope: !272)
!281 = !DILocalVariable(name: "j", scope: !282, file: !1, line: 26, type: !12)
!282 = distinct !DILexicalBlock(scope: !272, file: !1, line: 26, column: 3)
!283 = !DILocation(line: 26, column: 13, scope: !282)
!284 = !DILocation(line: 26, column: 8, scope: !282)
!285 = !DILocation(line: 26, column: 20, scope: !286)
!286 = distinct !DILexicalBlock(scope: !282, file: !1, line: 26, column: 3)
!287 = !DILocation(line: 26, column: 24, scope: !286)
!288 = !DILocation(line: 26, column: 22, scope: !286)
!289 = !DILocation(line: 26, column: 3, scope: !282)
!290 = !DILocalVariable(name: "i", scope: !291, file: !1, line: 27, type: !12)
!291 = distinct !DILexicalBlock(scope: !286, file: !1, line: 27, column: 5)
!292 = !DILocation(line: 27, column: 15, scope: !291)
!293 = !DILocation(line: 27, column: 10, scope: !291)
!294 = !DILocation(line: 27, column: 22, scope: !295)
!295 = distinct !DILexicalBlock(scope: !291, file: !1, line: 27, column: 5)
!296 = !DILocation(line: 27, column: 26, scope: !295)
!297 = !DILocation(line: 27, column: 24, scope: !295)
!298 = !DILocation(line: 27, column: 5, scope: !291)
!299 = !DILocation(line: 28, column: 7, scope: !295)
!300 = !DILocation(line: 28, column: 9, scope: !295)
!301 = !DILocation(line: 28, column: 12, scope: !295)
!302 = !DILocation(line: 28, column: 15, scope: !295)
!303 = !DILocation(line: 27, column: 30, scope: !295)
!304 = !DILocation(line: 27, column: 5, scope: !295)
!305 = distinct !{!305, !298, !306, !75}
!306 = !DILocation(line: 28, column: 18, scope: !291)
!307 = !DILocation(line: 26, column: 28, scope: !286)
!308 = !DILocation(line: 26, column: 3, scope: !286)
!309 = distinct !{!309, !289, !310, !75}
!310 = !DILocation(line: 28, column: 18, scope: !282)
!311 = !DILocation(line: 29, column: 1, scope: !272)
!312 = distinct !DISubprogram(name: "rows", scope: !1, file: !1, line: 31, type: !313, scopeLine: 31, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !19)
!313 = !DISubroutineType(types: !314)
!314 = !{null, !12, !12, !14}
!315 = !DILocalVariable(name: "m", arg: 1, scope: !312, file: !1, line: 31, type: !12)
!316 = !DILocation(line: 31, column: 16, scope: !312)
!317 = !DILocalVariable(name: "n", arg: 2, scope: !312, file: !1, line: 31, type: !12)
!318 = !DILocation(line: 31, column: 24, scope: !312)
!319 = !DILocalVariable(name: "a", arg: 3, scope: !312, file: !1, line: 31, type: !14)
!320 = !DILocation(line: 31, column: 34, scope: !312)
!321 = !DILocation(line: 31, column: 36, scope: !312)
!322 = !DILocation(line: 31, column: 39, scope: !312)
!323 = !DILocalVariable(name: "i", scope: !324, file: !1, line: 32, type: !12)
!324 = distinct !DILexicalBlock(scope: !312, file: !1, line: 32, column: 3)
!325 = !DILocation(line: 32, column: 13, scope: !324)
!326 = !DILocation(line: 32, column: 8, scope: !324)
!327 = !DILocation(line: 32, column: 20, scope: !328)
!328 = distinct !DILexicalBlock(scope: !324, file: !1, line: 32, column: 3)
!329 = !DILocation(line: 32, column: 24, scope: !328)
!330 = !DILocation(line: 32, column: 22, scope: !328)
!331 = !DILocation(line: 32, column: 3, scope: !324)
!332 = !DILocalVariable(name: "j", scope: !333, file: !1, line: 33, type: !12)
!333 = distinct !DILexicalBlock(scope: !328, file: !1, line: 33, column: 5)
!334 = !DILocation(line: 33, column: 15, scope: !333)
!335 = !DILocation(line: 33, column: 10, scope: !333)
!336 = !DILocation(line: 33, column: 22, scope: !337)
!337 = distinct !DILexicalBlock(scope: !333, file: !1, line: 33, column: 5)
!338 = !DILocation(line: 33, column: 26, scope: !337)
!339 = !DILocation(line: 33, column: 24, scope: !337)
!340 = !DILocation(line: 33, column: 5, scope: !333)
!341 = !DILocation(line: 34, column: 7, scope: !337)
!342 = !DILocation(line: 34, column: 9, scope: !337)
!343 = !DILocation(line: 34, column: 12, scope: !337)
!344 = !DILocation(line: 34, column: 15, scope: !337)
!345 = !DILocation(line: 33, column: 30, scope: !337)
!346 = !DILocation(line: 33, column: 5, scope: !337)
!347 = distinct !{!347, !340, !348, !75}
!348 = !DILocation(line: 34, column: 18, scope: !333)
!349 = !DILocation(line: 32, column: 28, scope: !328)
!350 = !DILocation(line: 32, column: 3, scope: !328)
!351 = distinct !{!351, !331, !352, !75}
!352 = !DILocation(line: 34, column: 18, scope: !324)
!353 = !DILocation(line: 35, column: 1, scope: !312)
