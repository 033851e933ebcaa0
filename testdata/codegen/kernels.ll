; ModuleID = 'kernels.c'
source_filename = "kernels.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.matrix = type { i32, i32, ptr }
%struct.whole = type { ptr }
%struct.part = type { i64 }

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @scale(i64 noundef %n, ptr noundef %to, ptr noundef %from) #0 !dbg !9 {
entry:
  %n.addr = alloca i64, align 8
  %to.addr = alloca ptr, align 8
  %from.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !18, !DIExpression(), !19)
  store ptr %to, ptr %to.addr, align 8
    #dbg_declare(ptr %to.addr, !20, !DIExpression(), !21)
  store ptr %from, ptr %from.addr, align 8
    #dbg_declare(ptr %from.addr, !22, !DIExpression(), !23)
    #dbg_declare(ptr %i, !24, !DIExpression(), !26)
  store i64 0, ptr %i, align 8, !dbg !26
  br label %for.cond, !dbg !27

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i64, ptr %i, align 8, !dbg !28
  %1 = load i64, ptr %n.addr, align 8, !dbg !30
  %cmp = icmp slt i64 %0, %1, !dbg !31
  br i1 %cmp, label %for.body, label %for.end, !dbg !32

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %from.addr, align 8, !dbg !33
  %3 = load i64, ptr %i, align 8, !dbg !34
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %3, !dbg !33
  %4 = load double, ptr %arrayidx, align 8, !dbg !33
  %mul = fmul double 2.000000e+00, %4, !dbg !35
  %5 = load ptr, ptr %to.addr, align 8, !dbg !36
  %6 = load i64, ptr %i, align 8, !dbg !37
  %arrayidx1 = getelementptr inbounds double, ptr %5, i64 %6, !dbg !36
  store double %mul, ptr %arrayidx1, align 8, !dbg !38
  br label %for.inc, !dbg !36

for.inc:                                          ; preds = %for.body
  %7 = load i64, ptr %i, align 8, !dbg !39
  %inc = add nsw i64 %7, 1, !dbg !39
  store i64 %inc, ptr %i, align 8, !dbg !39
  br label %for.cond, !dbg !40, !llvm.loop !41

for.end:                                          ; preds = %for.cond
  ret void, !dbg !44
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local double @sum(i64 noundef %n, ptr noundef %a) #0 !dbg !45 {
entry:
  %n.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %total = alloca double, align 8
  %i = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !48, !DIExpression(), !49)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !50, !DIExpression(), !51)
    #dbg_declare(ptr %total, !52, !DIExpression(), !53)
  store double 0.000000e+00, ptr %total, align 8, !dbg !53
    #dbg_declare(ptr %i, !54, !DIExpression(), !56)
  store i64 0, ptr %i, align 8, !dbg !56
  br label %for.cond, !dbg !57

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i64, ptr %i, align 8, !dbg !58
  %1 = load i64, ptr %n.addr, align 8, !dbg !60
  %cmp = icmp slt i64 %0, %1, !dbg !61
  br i1 %cmp, label %for.body, label %for.end, !dbg !62

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8, !dbg !63
  %3 = load i64, ptr %i, align 8, !dbg !64
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %3, !dbg !63
  %4 = load double, ptr %arrayidx, align 8, !dbg !63
  %5 = load double, ptr %total, align 8, !dbg !65
  %add = fadd double %5, %4, !dbg !65
  store double %add, ptr %total, align 8, !dbg !65
  br label %for.inc, !dbg !66

for.inc:                                          ; preds = %for.body
  %6 = load i64, ptr %i, align 8, !dbg !67
  %inc = add nsw i64 %6, 1, !dbg !67
  store i64 %inc, ptr %i, align 8, !dbg !67
  br label %for.cond, !dbg !68, !llvm.loop !69

for.end:                                          ; preds = %for.cond
  %7 = load double, ptr %total, align 8, !dbg !71
  ret double %7, !dbg !72
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i64 @clip(i64 noundef %n, ptr noundef %a) #0 !dbg !73 {
entry:
  %n.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %last = alloca i64, align 8
  %i = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !76, !DIExpression(), !77)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !78, !DIExpression(), !79)
    #dbg_declare(ptr %last, !80, !DIExpression(), !81)
  store i64 -1, ptr %last, align 8, !dbg !81
    #dbg_declare(ptr %i, !82, !DIExpression(), !84)
  store i64 0, ptr %i, align 8, !dbg !84
  br label %for.cond, !dbg !85

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i64, ptr %i, align 8, !dbg !86
  %1 = load i64, ptr %n.addr, align 8, !dbg !88
  %cmp = icmp slt i64 %0, %1, !dbg !89
  br i1 %cmp, label %for.body, label %for.end, !dbg !90

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8, !dbg !91
  %3 = load i64, ptr %i, align 8, !dbg !93
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %3, !dbg !91
  %4 = load double, ptr %arrayidx, align 8, !dbg !91
  %cmp1 = fcmp olt double %4, 0.000000e+00, !dbg !94
  br i1 %cmp1, label %if.then, label %if.end, !dbg !94

if.then:                                          ; preds = %for.body
  %5 = load ptr, ptr %a.addr, align 8, !dbg !95
  %6 = load i64, ptr %i, align 8, !dbg !96
  %arrayidx2 = getelementptr inbounds double, ptr %5, i64 %6, !dbg !95
  store double 0.000000e+00, ptr %arrayidx2, align 8, !dbg !97
  %7 = load i64, ptr %i, align 8, !dbg !98
  store i64 %7, ptr %last, align 8, !dbg !99
  br label %if.end, !dbg !95

if.end:                                           ; preds = %if.then, %for.body
  br label %for.inc, !dbg !100

for.inc:                                          ; preds = %if.end
  %8 = load i64, ptr %i, align 8, !dbg !101
  %inc = add nsw i64 %8, 1, !dbg !101
  store i64 %inc, ptr %i, align 8, !dbg !101
  br label %for.cond, !dbg !102, !llvm.loop !103

for.end:                                          ; preds = %for.cond
  %9 = load i64, ptr %last, align 8, !dbg !105
  ret i64 %9, !dbg !106
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @optional(i64 noundef %n, ptr noundef %a, ptr noundef %count) #0 !dbg !107 {
entry:
  %n.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %count.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  %j = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !112, !DIExpression(), !113)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !114, !DIExpression(), !115)
  store ptr %count, ptr %count.addr, align 8
    #dbg_declare(ptr %count.addr, !116, !DIExpression(), !117)
    #dbg_declare(ptr %i, !118, !DIExpression(), !120)
  store i64 0, ptr %i, align 8, !dbg !120
  br label %for.cond, !dbg !121

for.cond:                                         ; preds = %for.inc4, %entry
  %0 = load i64, ptr %i, align 8, !dbg !122
  %1 = load i64, ptr %n.addr, align 8, !dbg !124
  %cmp = icmp slt i64 %0, %1, !dbg !125
  br i1 %cmp, label %for.body, label %for.end6, !dbg !126

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %count.addr, align 8, !dbg !127
  %tobool = icmp ne ptr %2, null, !dbg !127
  br i1 %tobool, label %if.then, label %if.end, !dbg !127

if.then:                                          ; preds = %for.body
    #dbg_declare(ptr %j, !129, !DIExpression(), !131)
  store i64 0, ptr %j, align 8, !dbg !131
  br label %for.cond1, !dbg !132

for.cond1:                                        ; preds = %for.inc, %if.then
  %3 = load i64, ptr %j, align 8, !dbg !133
  %4 = load ptr, ptr %count.addr, align 8, !dbg !135
  %5 = load i64, ptr %4, align 8, !dbg !136
  %cmp2 = icmp slt i64 %3, %5, !dbg !137
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !138

for.body3:                                        ; preds = %for.cond1
  %6 = load i64, ptr %i, align 8, !dbg !139
  %conv = sitofp i64 %6 to double, !dbg !139
  %7 = load ptr, ptr %a.addr, align 8, !dbg !140
  %8 = load i64, ptr %j, align 8, !dbg !141
  %arrayidx = getelementptr inbounds double, ptr %7, i64 %8, !dbg !140
  %9 = load double, ptr %arrayidx, align 8, !dbg !142
  %add = fadd double %9, %conv, !dbg !142
  store double %add, ptr %arrayidx, align 8, !dbg !142
  br label %for.inc, !dbg !140

for.inc:                                          ; preds = %for.body3
  %10 = load i64, ptr %j, align 8, !dbg !143
  %inc = add nsw i64 %10, 1, !dbg !143
  store i64 %inc, ptr %j, align 8, !dbg !143
  br label %for.cond1, !dbg !144, !llvm.loop !145

for.end:                                          ; preds = %for.cond1
  br label %if.end, !dbg !146

if.end:                                           ; preds = %for.end, %for.body
  br label %for.inc4, !dbg !127

for.inc4:                                         ; preds = %if.end
  %11 = load i64, ptr %i, align 8, !dbg !147
  %inc5 = add nsw i64 %11, 1, !dbg !147
  store i64 %inc5, ptr %i, align 8, !dbg !147
  br label %for.cond, !dbg !148, !llvm.loop !149

for.end6:                                         ; preds = %for.cond
  ret void, !dbg !151
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @flat(i32 noundef %n, i32 noundef %m, ptr noundef %a) #0 !dbg !152 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !158, !DIExpression(), !159)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !160, !DIExpression(), !161)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !162, !DIExpression(), !163)
    #dbg_declare(ptr %i, !164, !DIExpression(), !166)
  store i32 1, ptr %i, align 4, !dbg !166
  br label %for.cond, !dbg !167

for.cond:                                         ; preds = %for.inc9, %entry
  %0 = load i32, ptr %i, align 4, !dbg !168
  %1 = load i32, ptr %n.addr, align 4, !dbg !170
  %cmp = icmp slt i32 %0, %1, !dbg !171
  br i1 %cmp, label %for.body, label %for.end11, !dbg !172

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %j, !173, !DIExpression(), !175)
  store i32 0, ptr %j, align 4, !dbg !175
  br label %for.cond1, !dbg !176

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %j, align 4, !dbg !177
  %3 = load i32, ptr %m.addr, align 4, !dbg !179
  %cmp2 = icmp slt i32 %2, %3, !dbg !180
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !181

for.body3:                                        ; preds = %for.cond1
  %4 = load ptr, ptr %a.addr, align 8, !dbg !182
  %5 = load i32, ptr %i, align 4, !dbg !183
  %sub = sub nsw i32 %5, 1, !dbg !184
  %6 = load i32, ptr %m.addr, align 4, !dbg !185
  %mul = mul nsw i32 %sub, %6, !dbg !186
  %7 = load i32, ptr %j, align 4, !dbg !187
  %add = add nsw i32 %mul, %7, !dbg !188
  %idxprom = sext i32 %add to i64, !dbg !182
  %arrayidx = getelementptr inbounds float, ptr %4, i64 %idxprom, !dbg !182
  %8 = load float, ptr %arrayidx, align 4, !dbg !182
  %9 = load ptr, ptr %a.addr, align 8, !dbg !189
  %10 = load i32, ptr %i, align 4, !dbg !190
  %11 = load i32, ptr %m.addr, align 4, !dbg !191
  %mul4 = mul nsw i32 %10, %11, !dbg !192
  %12 = load i32, ptr %j, align 4, !dbg !193
  %add5 = add nsw i32 %mul4, %12, !dbg !194
  %idxprom6 = sext i32 %add5 to i64, !dbg !189
  %arrayidx7 = getelementptr inbounds float, ptr %9, i64 %idxprom6, !dbg !189
  %13 = load float, ptr %arrayidx7, align 4, !dbg !195
  %add8 = fadd float %13, %8, !dbg !195
  store float %add8, ptr %arrayidx7, align 4, !dbg !195
  br label %for.inc, !dbg !189

for.inc:                                          ; preds = %for.body3
  %14 = load i32, ptr %j, align 4, !dbg !196
  %inc = add nsw i32 %14, 1, !dbg !196
  store i32 %inc, ptr %j, align 4, !dbg !196
  br label %for.cond1, !dbg !197, !llvm.loop !198

for.end:                                          ; preds = %for.cond1
  br label %for.inc9, !dbg !199

for.inc9:                                         ; preds = %for.end
  %15 = load i32, ptr %i, align 4, !dbg !200
  %inc10 = add nsw i32 %15, 1, !dbg !200
  store i32 %inc10, ptr %i, align 4, !dbg !200
  br label %for.cond, !dbg !201, !llvm.loop !202

for.end11:                                        ; preds = %for.cond
  ret void, !dbg !204
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @negate(ptr noundef %m) #0 !dbg !205 {
entry:
  %m.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store ptr %m, ptr %m.addr, align 8
    #dbg_declare(ptr %m.addr, !214, !DIExpression(), !215)
    #dbg_declare(ptr %i, !216, !DIExpression(), !218)
  store i32 0, ptr %i, align 4, !dbg !218
  br label %for.cond, !dbg !219

for.cond:                                         ; preds = %for.inc6, %entry
  %0 = load i32, ptr %i, align 4, !dbg !220
  %1 = load ptr, ptr %m.addr, align 8, !dbg !222
  %rows = getelementptr inbounds nuw %struct.matrix, ptr %1, i32 0, i32 0, !dbg !223
  %2 = load i32, ptr %rows, align 8, !dbg !223
  %cmp = icmp slt i32 %0, %2, !dbg !224
  br i1 %cmp, label %for.body, label %for.end8, !dbg !225

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %j, !226, !DIExpression(), !228)
  store i32 0, ptr %j, align 4, !dbg !228
  br label %for.cond1, !dbg !229

for.cond1:                                        ; preds = %for.inc, %for.body
  %3 = load i32, ptr %j, align 4, !dbg !230
  %4 = load ptr, ptr %m.addr, align 8, !dbg !232
  %columns = getelementptr inbounds nuw %struct.matrix, ptr %4, i32 0, i32 1, !dbg !233
  %5 = load i32, ptr %columns, align 4, !dbg !233
  %cmp2 = icmp slt i32 %3, %5, !dbg !234
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !235

for.body3:                                        ; preds = %for.cond1
  %6 = load ptr, ptr %m.addr, align 8, !dbg !236
  %cells = getelementptr inbounds nuw %struct.matrix, ptr %6, i32 0, i32 2, !dbg !237
  %7 = load ptr, ptr %cells, align 8, !dbg !237
  %8 = load i32, ptr %i, align 4, !dbg !238
  %9 = load ptr, ptr %m.addr, align 8, !dbg !239
  %columns4 = getelementptr inbounds nuw %struct.matrix, ptr %9, i32 0, i32 1, !dbg !240
  %10 = load i32, ptr %columns4, align 4, !dbg !240
  %mul = mul nsw i32 %8, %10, !dbg !241
  %11 = load i32, ptr %j, align 4, !dbg !242
  %add = add nsw i32 %mul, %11, !dbg !243
  %idxprom = sext i32 %add to i64, !dbg !236
  %arrayidx = getelementptr inbounds double, ptr %7, i64 %idxprom, !dbg !236
  %12 = load double, ptr %arrayidx, align 8, !dbg !244
  %mul5 = fmul double %12, -1.000000e+00, !dbg !244
  store double %mul5, ptr %arrayidx, align 8, !dbg !244
  br label %for.inc, !dbg !236

for.inc:                                          ; preds = %for.body3
  %13 = load i32, ptr %j, align 4, !dbg !245
  %inc = add nsw i32 %13, 1, !dbg !245
  store i32 %inc, ptr %j, align 4, !dbg !245
  br label %for.cond1, !dbg !246, !llvm.loop !247

for.end:                                          ; preds = %for.cond1
  br label %for.inc6, !dbg !248

for.inc6:                                         ; preds = %for.end
  %14 = load i32, ptr %i, align 4, !dbg !249
  %inc7 = add nsw i32 %14, 1, !dbg !249
  store i32 %inc7, ptr %i, align 4, !dbg !249
  br label %for.cond, !dbg !250, !llvm.loop !251

for.end8:                                         ; preds = %for.cond
  ret void, !dbg !253
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @checked(i64 noundef %n, i64 noundef %length, ptr noundef %a) #0 !dbg !254 {
entry:
  %n.addr = alloca i64, align 8
  %length.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !258, !DIExpression(), !259)
  store i64 %length, ptr %length.addr, align 8
    #dbg_declare(ptr %length.addr, !260, !DIExpression(), !261)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !262, !DIExpression(), !263)
    #dbg_declare(ptr %i, !264, !DIExpression(), !266)
  store i64 0, ptr %i, align 8, !dbg !266
  br label %for.cond, !dbg !267

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i64, ptr %i, align 8, !dbg !268
  %1 = load i64, ptr %n.addr, align 8, !dbg !270
  %cmp = icmp ult i64 %0, %1, !dbg !271
  br i1 %cmp, label %for.body, label %for.end, !dbg !272

for.body:                                         ; preds = %for.cond
  %2 = load i64, ptr %i, align 8, !dbg !273
  %add = add i64 %2, 1, !dbg !276
  %3 = load i64, ptr %length.addr, align 8, !dbg !277
  %cmp1 = icmp uge i64 %add, %3, !dbg !278
  br i1 %cmp1, label %if.then, label %if.end, !dbg !278

if.then:                                          ; preds = %for.body
  call void @abort() #4, !dbg !279
  unreachable, !dbg !279

if.end:                                           ; preds = %for.body
  %4 = load ptr, ptr %a.addr, align 8, !dbg !280
  %5 = load i64, ptr %i, align 8, !dbg !281
  %add2 = add i64 %5, 1, !dbg !282
  %arrayidx = getelementptr inbounds nuw double, ptr %4, i64 %add2, !dbg !280
  %6 = load double, ptr %arrayidx, align 8, !dbg !280
  %7 = load ptr, ptr %a.addr, align 8, !dbg !283
  %8 = load i64, ptr %i, align 8, !dbg !284
  %arrayidx3 = getelementptr inbounds nuw double, ptr %7, i64 %8, !dbg !283
  store double %6, ptr %arrayidx3, align 8, !dbg !285
  br label %for.inc, !dbg !286

for.inc:                                          ; preds = %if.end
  %9 = load i64, ptr %i, align 8, !dbg !287
  %inc = add i64 %9, 1, !dbg !287
  store i64 %inc, ptr %i, align 8, !dbg !287
  br label %for.cond, !dbg !288, !llvm.loop !289

for.end:                                          ; preds = %for.cond
  ret void, !dbg !291
}

; Function Attrs: noreturn nounwind
declare void @abort() #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @roots(i64 noundef %n, ptr noundef %a) #0 !dbg !292 {
entry:
  %n.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !295, !DIExpression(), !296)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !297, !DIExpression(), !298)
    #dbg_declare(ptr %i, !299, !DIExpression(), !301)
  store i64 0, ptr %i, align 8, !dbg !301
  br label %for.cond, !dbg !302

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i64, ptr %i, align 8, !dbg !303
  %1 = load i64, ptr %n.addr, align 8, !dbg !305
  %cmp = icmp slt i64 %0, %1, !dbg !306
  br i1 %cmp, label %for.body, label %for.end, !dbg !307

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8, !dbg !308
  %3 = load i64, ptr %i, align 8, !dbg !309
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %3, !dbg !308
  %4 = load double, ptr %arrayidx, align 8, !dbg !308
  %call = call double @sqrt(double noundef %4) #5, !dbg !310
  %5 = load ptr, ptr %a.addr, align 8, !dbg !311
  %6 = load i64, ptr %i, align 8, !dbg !312
  %arrayidx1 = getelementptr inbounds double, ptr %5, i64 %6, !dbg !311
  store double %call, ptr %arrayidx1, align 8, !dbg !313
  br label %for.inc, !dbg !311

for.inc:                                          ; preds = %for.body
  %7 = load i64, ptr %i, align 8, !dbg !314
  %inc = add nsw i64 %7, 1, !dbg !314
  store i64 %inc, ptr %i, align 8, !dbg !314
  br label %for.cond, !dbg !315, !llvm.loop !316

for.end:                                          ; preds = %for.cond
  ret void, !dbg !318
}

; Function Attrs: nounwind
declare double @sqrt(double noundef) #2

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @logarithms(i64 noundef %n, ptr noundef %a) #0 !dbg !319 {
entry:
  %n.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !320, !DIExpression(), !321)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !322, !DIExpression(), !323)
    #dbg_declare(ptr %i, !324, !DIExpression(), !326)
  store i64 0, ptr %i, align 8, !dbg !326
  br label %for.cond, !dbg !327

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i64, ptr %i, align 8, !dbg !328
  %1 = load i64, ptr %n.addr, align 8, !dbg !330
  %cmp = icmp slt i64 %0, %1, !dbg !331
  br i1 %cmp, label %for.body, label %for.end, !dbg !332

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8, !dbg !333
  %3 = load i64, ptr %i, align 8, !dbg !334
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %3, !dbg !333
  %4 = load double, ptr %arrayidx, align 8, !dbg !333
  %call = call double @log(double noundef %4) #5, !dbg !335
  %5 = load ptr, ptr %a.addr, align 8, !dbg !336
  %6 = load i64, ptr %i, align 8, !dbg !337
  %arrayidx1 = getelementptr inbounds double, ptr %5, i64 %6, !dbg !336
  store double %call, ptr %arrayidx1, align 8, !dbg !338
  br label %for.inc, !dbg !336

for.inc:                                          ; preds = %for.body
  %7 = load i64, ptr %i, align 8, !dbg !339
  %inc = add nsw i64 %7, 1, !dbg !339
  store i64 %inc, ptr %i, align 8, !dbg !339
  br label %for.cond, !dbg !340, !llvm.loop !341

for.end:                                          ; preds = %for.cond
  ret void, !dbg !343
}

; Function Attrs: nounwind
declare double @log(double noundef) #2

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @unaligned(i64 noundef %n, ptr noundef %a) #0 !dbg !344 {
entry:
  %n.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !349, !DIExpression(), !350)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !351, !DIExpression(), !352)
    #dbg_declare(ptr %i, !353, !DIExpression(), !355)
  store i64 0, ptr %i, align 8, !dbg !355
  br label %for.cond, !dbg !356

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i64, ptr %i, align 8, !dbg !357
  %1 = load i64, ptr %n.addr, align 8, !dbg !359
  %cmp = icmp slt i64 %0, %1, !dbg !360
  br i1 %cmp, label %for.body, label %for.end, !dbg !361

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8, !dbg !362
  %3 = load i64, ptr %i, align 8, !dbg !363
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %3, !dbg !362
  %4 = load double, ptr %arrayidx, align 1, !dbg !364
  %add = fadd double %4, 1.000000e+00, !dbg !364
  store double %add, ptr %arrayidx, align 1, !dbg !364
  br label %for.inc, !dbg !362

for.inc:                                          ; preds = %for.body
  %5 = load i64, ptr %i, align 8, !dbg !365
  %inc = add nsw i64 %5, 1, !dbg !365
  store i64 %inc, ptr %i, align 8, !dbg !365
  br label %for.cond, !dbg !366, !llvm.loop !367

for.end:                                          ; preds = %for.cond
  ret void, !dbg !369
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @noisy(i64 noundef %n) #0 !dbg !370 {
entry:
  %n.addr = alloca i64, align 8
  %i = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !373, !DIExpression(), !374)
    #dbg_declare(ptr %i, !375, !DIExpression(), !377)
  store i64 0, ptr %i, align 8, !dbg !377
  br label %for.cond, !dbg !378

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i64, ptr %i, align 8, !dbg !379
  %1 = load i64, ptr %n.addr, align 8, !dbg !381
  %cmp = icmp slt i64 %0, %1, !dbg !382
  br i1 %cmp, label %for.body, label %for.end, !dbg !383

for.body:                                         ; preds = %for.cond
  %2 = load i64, ptr %i, align 8, !dbg !384
  call void @report(i64 noundef %2), !dbg !385
  br label %for.inc, !dbg !385

for.inc:                                          ; preds = %for.body
  %3 = load i64, ptr %i, align 8, !dbg !386
  %inc = add nsw i64 %3, 1, !dbg !386
  store i64 %inc, ptr %i, align 8, !dbg !386
  br label %for.cond, !dbg !387, !llvm.loop !388

for.end:                                          ; preds = %for.cond
  ret void, !dbg !390
}

declare void @report(i64 noundef) #3

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @guarded(i64 noundef %n, i64 noundef %m, ptr noundef %a) #0 !dbg !391 {
entry:
  %n.addr = alloca i64, align 8
  %m.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %j = alloca i64, align 8
  %i = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !394, !DIExpression(), !395)
  store i64 %m, ptr %m.addr, align 8
    #dbg_declare(ptr %m.addr, !396, !DIExpression(), !397)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !398, !DIExpression(), !399)
  %0 = load i64, ptr %n.addr, align 8, !dbg !400
  %cmp = icmp sgt i64 %0, 100, !dbg !402
  br i1 %cmp, label %if.then, label %if.end, !dbg !402

if.then:                                          ; preds = %entry
    #dbg_declare(ptr %j, !403, !DIExpression(), !405)
  store i64 0, ptr %j, align 8, !dbg !405
  br label %for.cond, !dbg !406

for.cond:                                         ; preds = %for.inc5, %if.then
  %1 = load i64, ptr %j, align 8, !dbg !407
  %2 = load i64, ptr %m.addr, align 8, !dbg !409
  %add = add nsw i64 %2, 100000000, !dbg !410
  %cmp1 = icmp slt i64 %1, %add, !dbg !411
  br i1 %cmp1, label %for.body, label %for.end7, !dbg !412

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %i, !413, !DIExpression(), !415)
  store i64 100, ptr %i, align 8, !dbg !415
  br label %for.cond2, !dbg !416

for.cond2:                                        ; preds = %for.inc, %for.body
  %3 = load i64, ptr %i, align 8, !dbg !417
  %4 = load i64, ptr %n.addr, align 8, !dbg !419
  %cmp3 = icmp slt i64 %3, %4, !dbg !420
  br i1 %cmp3, label %for.body4, label %for.end, !dbg !421

for.body4:                                        ; preds = %for.cond2
  %5 = load ptr, ptr %a.addr, align 8, !dbg !422
  %6 = load i64, ptr %i, align 8, !dbg !423
  %arrayidx = getelementptr inbounds double, ptr %5, i64 %6, !dbg !422
  %7 = load double, ptr %arrayidx, align 8, !dbg !424
  %mul = fmul double %7, 2.000000e+00, !dbg !424
  store double %mul, ptr %arrayidx, align 8, !dbg !424
  br label %for.inc, !dbg !422

for.inc:                                          ; preds = %for.body4
  %8 = load i64, ptr %i, align 8, !dbg !425
  %inc = add nsw i64 %8, 1, !dbg !425
  store i64 %inc, ptr %i, align 8, !dbg !425
  br label %for.cond2, !dbg !426, !llvm.loop !427

for.end:                                          ; preds = %for.cond2
  br label %for.inc5, !dbg !428

for.inc5:                                         ; preds = %for.end
  %9 = load i64, ptr %j, align 8, !dbg !429
  %inc6 = add nsw i64 %9, 1, !dbg !429
  store i64 %inc6, ptr %j, align 8, !dbg !429
  br label %for.cond, !dbg !430, !llvm.loop !431

for.end7:                                         ; preds = %for.cond
  br label %if.end, !dbg !432

if.end:                                           ; preds = %for.end7, %entry
  ret void, !dbg !433
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @second_way(i64 noundef %first, ptr noundef %whole, ptr noundef %other, ptr noundef %mode, ptr noundef %out) #0 !dbg !434 {
entry:
  %first.addr = alloca i64, align 8
  %whole.addr = alloca ptr, align 8
  %other.addr = alloca ptr, align 8
  %mode.addr = alloca ptr, align 8
  %out.addr = alloca ptr, align 8
  store i64 %first, ptr %first.addr, align 8
    #dbg_declare(ptr %first.addr, !446, !DIExpression(), !447)
  store ptr %whole, ptr %whole.addr, align 8
    #dbg_declare(ptr %whole.addr, !448, !DIExpression(), !449)
  store ptr %other, ptr %other.addr, align 8
    #dbg_declare(ptr %other.addr, !450, !DIExpression(), !451)
  store ptr %mode, ptr %mode.addr, align 8
    #dbg_declare(ptr %mode.addr, !452, !DIExpression(), !453)
  store ptr %out, ptr %out.addr, align 8
    #dbg_declare(ptr %out.addr, !454, !DIExpression(), !455)
  %0 = load i64, ptr %first.addr, align 8, !dbg !456
  %tobool = icmp ne i64 %0, 0, !dbg !456
  br i1 %tobool, label %land.lhs.true, label %lor.lhs.false, !dbg !458

lor.lhs.false:                                    ; preds = %entry
  %1 = load ptr, ptr %whole.addr, align 8, !dbg !459
  %part = getelementptr inbounds nuw %struct.whole, ptr %1, i32 0, i32 0, !dbg !460
  %2 = load ptr, ptr %part, align 8, !dbg !460
  %3 = load ptr, ptr %other.addr, align 8, !dbg !461
  %cmp = icmp eq ptr %2, %3, !dbg !462
  br i1 %cmp, label %land.lhs.true, label %if.end, !dbg !463

land.lhs.true:                                    ; preds = %lor.lhs.false, %entry
  %4 = load ptr, ptr %mode.addr, align 8, !dbg !464
  %5 = load i64, ptr %4, align 8, !dbg !465
  %cmp1 = icmp sgt i64 %5, 0, !dbg !466
  br i1 %cmp1, label %land.lhs.true2, label %if.end, !dbg !467

land.lhs.true2:                                   ; preds = %land.lhs.true
  %6 = load ptr, ptr %whole.addr, align 8, !dbg !468
  %part3 = getelementptr inbounds nuw %struct.whole, ptr %6, i32 0, i32 0, !dbg !469
  %7 = load ptr, ptr %part3, align 8, !dbg !469
  %size = getelementptr inbounds nuw %struct.part, ptr %7, i32 0, i32 0, !dbg !470
  %8 = load i64, ptr %size, align 8, !dbg !470
  %cmp4 = icmp sgt i64 %8, 3, !dbg !471
  br i1 %cmp4, label %if.then, label %if.end, !dbg !467

if.then:                                          ; preds = %land.lhs.true2
  %9 = load ptr, ptr %out.addr, align 8, !dbg !472
  %arrayidx = getelementptr inbounds float, ptr %9, i64 0, !dbg !472
  store float 1.000000e+00, ptr %arrayidx, align 4, !dbg !473
  br label %if.end, !dbg !472

if.end:                                           ; preds = %if.then, %land.lhs.true2, %land.lhs.true, %lor.lhs.false
  ret void, !dbg !474
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { noreturn nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { noreturn nounwind }
attributes #5 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "kernels.c", directory: ".", checksumkind: CSK_MD5, checksum: "324de9b91e8a5fdd45b2ce9befb1103e")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = distinct !DISubprogram(name: "scale", scope: !1, file: !1, line: 5, type: !10, scopeLine: 5, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !17)
!10 = !DISubroutineType(types: !11)
!11 = !{null, !12, !13, !15}
!12 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!15 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !16, size: 64)
!16 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !14)
!17 = !{}
!18 = !DILocalVariable(name: "n", arg: 1, scope: !9, file: !1, line: 5, type: !12)
!19 = !DILocation(line: 5, column: 17, scope: !9)
!20 = !DILocalVariable(name: "to", arg: 2, scope: !9, file: !1, line: 5, type: !13)
!21 = !DILocation(line: 5, column: 28, scope: !9)
!22 = !DILocalVariable(name: "from", arg: 3, scope: !9, file: !1, line: 5, type: !15)
!23 = !DILocation(line: 5, column: 46, scope: !9)
!24 = !DILocalVariable(name: "i", scope: !25, file: !1, line: 6, type: !12)
!25 = distinct !DILexicalBlock(scope: !9, file: !1, line: 6, column: 3)
!26 = !DILocation(line: 6, column: 13, scope: !25)
!27 = !DILocation(line: 6, column: 8, scope: !25)
!28 = !DILocation(line: 6, column: 20, scope: !29)
!29 = distinct !DILexicalBlock(scope: !25, file: !1, line: 6, column: 3)
!30 = !DILocation(line: 6, column: 24, scope: !29)
!31 = !DILocation(line: 6, column: 22, scope: !29)
!32 = !DILocation(line: 6, column: 3, scope: !25)
!33 = !DILocation(line: 7, column: 17, scope: !29)
!34 = !DILocation(line: 7, column: 22, scope: !29)
!35 = !DILocation(line: 7, column: 15, scope: !29)
!36 = !DILocation(line: 7, column: 5, scope: !29)
!37 = !DILocation(line: 7, column: 8, scope: !29)
!38 = !DILocation(line: 7, column: 11, scope: !29)
!39 = !DILocation(line: 6, column: 28, scope: !29)
!40 = !DILocation(line: 6, column: 3, scope: !29)
!41 = distinct !{!41, !32, !42, !43}
!42 = !DILocation(line: 7, column: 23, scope: !25)
!43 = !{!"llvm.loop.mustprogress"}
!44 = !DILocation(line: 8, column: 1, scope: !9)
!45 = distinct !DISubprogram(name: "sum", scope: !1, file: !1, line: 10, type: !46, scopeLine: 10, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !17)
!46 = !DISubroutineType(types: !47)
!47 = !{!14, !12, !15}
!48 = !DILocalVariable(name: "n", arg: 1, scope: !45, file: !1, line: 10, type: !12)
!49 = !DILocation(line: 10, column: 17, scope: !45)
!50 = !DILocalVariable(name: "a", arg: 2, scope: !45, file: !1, line: 10, type: !15)
!51 = !DILocation(line: 10, column: 34, scope: !45)
!52 = !DILocalVariable(name: "total", scope: !45, file: !1, line: 11, type: !14)
!53 = !DILocation(line: 11, column: 10, scope: !45)
!54 = !DILocalVariable(name: "i", scope: !55, file: !1, line: 12, type: !12)
!55 = distinct !DILexicalBlock(scope: !45, file: !1, line: 12, column: 3)
!56 = !DILocation(line: 12, column: 13, scope: !55)
!57 = !DILocation(line: 12, column: 8, scope: !55)
!58 = !DILocation(line: 12, column: 20, scope: !59)
!59 = distinct !DILexicalBlock(scope: !55, file: !1, line: 12, column: 3)
!60 = !DILocation(line: 12, column: 24, scope: !59)
!61 = !DILocation(line: 12, column: 22, scope: !59)
!62 = !DILocation(line: 12, column: 3, scope: !55)
!63 = !DILocation(line: 13, column: 14, scope: !59)
!64 = !DILocation(line: 13, column: 16, scope: !59)
!65 = !DILocation(line: 13, column: 11, scope: !59)
!66 = !DILocation(line: 13, column: 5, scope: !59)
!67 = !DILocation(line: 12, column: 28, scope: !59)
!68 = !DILocation(line: 12, column: 3, scope: !59)
!69 = distinct !{!69, !62, !70, !43}
!70 = !DILocation(line: 13, column: 17, scope: !55)
!71 = !DILocation(line: 14, column: 10, scope: !45)
!72 = !DILocation(line: 14, column: 3, scope: !45)
!73 = distinct !DISubprogram(name: "clip", scope: !1, file: !1, line: 17, type: !74, scopeLine: 17, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !17)
!74 = !DISubroutineType(types: !75)
!75 = !{!12, !12, !13}
!76 = !DILocalVariable(name: "n", arg: 1, scope: !73, file: !1, line: 17, type: !12)
!77 = !DILocation(line: 17, column: 16, scope: !73)
!78 = !DILocalVariable(name: "a", arg: 2, scope: !73, file: !1, line: 17, type: !13)
!79 = !DILocation(line: 17, column: 27, scope: !73)
!80 = !DILocalVariable(name: "last", scope: !73, file: !1, line: 18, type: !12)
!81 = !DILocation(line: 18, column: 8, scope: !73)
!82 = !DILocalVariable(name: "i", scope: !83, file: !1, line: 19, type: !12)
!83 = distinct !DILexicalBlock(scope: !73, file: !1, line: 19, column: 3)
!84 = !DILocation(line: 19, column: 13, scope: !83)
!85 = !DILocation(line: 19, column: 8, scope: !83)
!86 = !DILocation(line: 19, column: 20, scope: !87)
!87 = distinct !DILexicalBlock(scope: !83, file: !1, line: 19, column: 3)
!88 = !DILocation(line: 19, column: 24, scope: !87)
!89 = !DILocation(line: 19, column: 22, scope: !87)
!90 = !DILocation(line: 19, column: 3, scope: !83)
!91 = !DILocation(line: 20, column: 9, scope: !92)
!92 = distinct !DILexicalBlock(scope: !87, file: !1, line: 20, column: 9)
!93 = !DILocation(line: 20, column: 11, scope: !92)
!94 = !DILocation(line: 20, column: 14, scope: !92)
!95 = !DILocation(line: 21, column: 7, scope: !92)
!96 = !DILocation(line: 21, column: 9, scope: !92)
!97 = !DILocation(line: 21, column: 12, scope: !92)
!98 = !DILocation(line: 21, column: 24, scope: !92)
!99 = !DILocation(line: 21, column: 22, scope: !92)
!100 = !DILocation(line: 20, column: 16, scope: !92)
!101 = !DILocation(line: 19, column: 28, scope: !87)
!102 = !DILocation(line: 19, column: 3, scope: !87)
!103 = distinct !{!103, !90, !104, !43}
!104 = !DILocation(line: 21, column: 24, scope: !83)
!105 = !DILocation(line: 22, column: 10, scope: !73)
!106 = !DILocation(line: 22, column: 3, scope: !73)
!107 = distinct !DISubprogram(name: "optional", scope: !1, file: !1, line: 25, type: !108, scopeLine: 25, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !17)
!108 = !DISubroutineType(types: !109)
!109 = !{null, !12, !13, !110}
!110 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !111, size: 64)
!111 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !12)
!112 = !DILocalVariable(name: "n", arg: 1, scope: !107, file: !1, line: 25, type: !12)
!113 = !DILocation(line: 25, column: 20, scope: !107)
!114 = !DILocalVariable(name: "a", arg: 2, scope: !107, file: !1, line: 25, type: !13)
!115 = !DILocation(line: 25, column: 31, scope: !107)
!116 = !DILocalVariable(name: "count", arg: 3, scope: !107, file: !1, line: 25, type: !110)
!117 = !DILocation(line: 25, column: 46, scope: !107)
!118 = !DILocalVariable(name: "i", scope: !119, file: !1, line: 26, type: !12)
!119 = distinct !DILexicalBlock(scope: !107, file: !1, line: 26, column: 3)
!120 = !DILocation(line: 26, column: 13, scope: !119)
!121 = !DILocation(line: 26, column: 8, scope: !119)
!122 = !DILocation(line: 26, column: 20, scope: !123)
!123 = distinct !DILexicalBlock(scope: !119, file: !1, line: 26, column: 3)
!124 = !DILocation(line: 26, column: 24, scope: !123)
!125 = !DILocation(line: 26, column: 22, scope: !123)
!126 = !DILocation(line: 26, column: 3, scope: !119)
!127 = !DILocation(line: 27, column: 9, scope: !128)
!128 = distinct !DILexicalBlock(scope: !123, file: !1, line: 27, column: 9)
!129 = !DILocalVariable(name: "j", scope: !130, file: !1, line: 28, type: !12)
!130 = distinct !DILexicalBlock(scope: !128, file: !1, line: 28, column: 7)
!131 = !DILocation(line: 28, column: 17, scope: !130)
!132 = !DILocation(line: 28, column: 12, scope: !130)
!133 = !DILocation(line: 28, column: 24, scope: !134)
!134 = distinct !DILexicalBlock(scope: !130, file: !1, line: 28, column: 7)
!135 = !DILocation(line: 28, column: 29, scope: !134)
!136 = !DILocation(line: 28, column: 28, scope: !134)
!137 = !DILocation(line: 28, column: 26, scope: !134)
!138 = !DILocation(line: 28, column: 7, scope: !130)
!139 = !DILocation(line: 29, column: 17, scope: !134)
!140 = !DILocation(line: 29, column: 9, scope: !134)
!141 = !DILocation(line: 29, column: 11, scope: !134)
!142 = !DILocation(line: 29, column: 14, scope: !134)
!143 = !DILocation(line: 28, column: 37, scope: !134)
!144 = !DILocation(line: 28, column: 7, scope: !134)
!145 = distinct !{!145, !138, !146, !43}
!146 = !DILocation(line: 29, column: 17, scope: !130)
!147 = !DILocation(line: 26, column: 28, scope: !123)
!148 = !DILocation(line: 26, column: 3, scope: !123)
!149 = distinct !{!149, !126, !150, !43}
!150 = !DILocation(line: 29, column: 17, scope: !119)
!151 = !DILocation(line: 30, column: 1, scope: !107)
!152 = distinct !DISubprogram(name: "flat", scope: !1, file: !1, line: 32, type: !153, scopeLine: 32, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !17)
!153 = !DISubroutineType(types: !154)
!154 = !{null, !155, !155, !156}
!155 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!156 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !157, size: 64)
!157 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!158 = !DILocalVariable(name: "n", arg: 1, scope: !152, file: !1, line: 32, type: !155)
!159 = !DILocation(line: 32, column: 15, scope: !152)
!160 = !DILocalVariable(name: "m", arg: 2, scope: !152, file: !1, line: 32, type: !155)
!161 = !DILocation(line: 32, column: 22, scope: !152)
!162 = !DILocalVariable(name: "a", arg: 3, scope: !152, file: !1, line: 32, type: !156)
!163 = !DILocation(line: 32, column: 32, scope: !152)
!164 = !DILocalVariable(name: "i", scope: !165, file: !1, line: 33, type: !155)
!165 = distinct !DILexicalBlock(scope: !152, file: !1, line: 33, column: 3)
!166 = !DILocation(line: 33, column: 12, scope: !165)
!167 = !DILocation(line: 33, column: 8, scope: !165)
!168 = !DILocation(line: 33, column: 19, scope: !169)
!169 = distinct !DILexicalBlock(scope: !165, file: !1, line: 33, column: 3)
!170 = !DILocation(line: 33, column: 23, scope: !169)
!171 = !DILocation(line: 33, column: 21, scope: !169)
!172 = !DILocation(line: 33, column: 3, scope: !165)
!173 = !DILocalVariable(name: "j", scope: !174, file: !1, line: 34, type: !155)
!174 = distinct !DILexicalBlock(scope: !169, file: !1, line: 34, column: 5)
!175 = !DILocation(line: 34, column: 14, scope: !174)
!176 = !DILocation(line: 34, column: 10, scope: !174)
!177 = !DILocation(line: 34, column: 21, scope: !178)
!178 = distinct !DILexicalBlock(scope: !174, file: !1, line: 34, column: 5)
!179 = !DILocation(line: 34, column: 25, scope: !178)
!180 = !DILocation(line: 34, column: 23, scope: !178)
!181 = !DILocation(line: 34, column: 5, scope: !174)
!182 = !DILocation(line: 35, column: 23, scope: !178)
!183 = !DILocation(line: 35, column: 26, scope: !178)
!184 = !DILocation(line: 35, column: 28, scope: !178)
!185 = !DILocation(line: 35, column: 35, scope: !178)
!186 = !DILocation(line: 35, column: 33, scope: !178)
!187 = !DILocation(line: 35, column: 39, scope: !178)
!188 = !DILocation(line: 35, column: 37, scope: !178)
!189 = !DILocation(line: 35, column: 7, scope: !178)
!190 = !DILocation(line: 35, column: 9, scope: !178)
!191 = !DILocation(line: 35, column: 13, scope: !178)
!192 = !DILocation(line: 35, column: 11, scope: !178)
!193 = !DILocation(line: 35, column: 17, scope: !178)
!194 = !DILocation(line: 35, column: 15, scope: !178)
!195 = !DILocation(line: 35, column: 20, scope: !178)
!196 = !DILocation(line: 34, column: 29, scope: !178)
!197 = !DILocation(line: 34, column: 5, scope: !178)
!198 = distinct !{!198, !181, !199, !43}
!199 = !DILocation(line: 35, column: 40, scope: !174)
!200 = !DILocation(line: 33, column: 27, scope: !169)
!201 = !DILocation(line: 33, column: 3, scope: !169)
!202 = distinct !{!202, !172, !203, !43}
!203 = !DILocation(line: 35, column: 40, scope: !165)
!204 = !DILocation(line: 36, column: 1, scope: !152)
!205 = distinct !DISubprogram(name: "negate", scope: !1, file: !1, line: 43, type: !206, scopeLine: 43, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !17)
!206 = !DISubroutineType(types: !207)
!207 = !{null, !208}
!208 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !209, size: 64)
!209 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "matrix", file: !1, line: 38, size: 128, elements: !210)
!210 = !{!211, !212, !213}
!211 = !DIDerivedType(tag: DW_TAG_member, name: "rows", scope: !209, file: !1, line: 39, baseType: !155, size: 32)
!212 = !DIDerivedType(tag: DW_TAG_member, name: "columns", scope: !209, file: !1, line: 39, baseType: !155, size: 32, offset: 32)
!213 = !DIDerivedType(tag: DW_TAG_member, name: "cells", scope: !209, file: !1, line: 40, baseType: !13, size: 64, offset: 64)
!214 = !DILocalVariable(name: "m", arg: 1, scope: !205, file: !1, line: 43, type: !208)
!215 = !DILocation(line: 43, column: 28, scope: !205)
!216 = !DILocalVariable(name: "i", scope: !217, file: !1, line: 44, type: !155)
!217 = distinct !DILexicalBlock(scope: !205, file: !1, line: 44, column: 3)
!218 = !DILocation(line: 44, column: 12, scope: !217)
!219 = !DILocation(line: 44, column: 8, scope: !217)
!220 = !DILocation(line: 44, column: 19, scope: !221)
!221 = distinct !DILexicalBlock(scope: !217, file: !1, line: 44, column: 3)
!222 = !DILocation(line: 44, column: 23, scope: !221)
!223 = !DILocation(line: 44, column: 26, scope: !221)
!224 = !DILocation(line: 44, column: 21, scope: !221)
!225 = !DILocation(line: 44, column: 3, scope: !217)
!226 = !DILocalVariable(name: "j", scope: !227, file: !1, line: 45, type: !155)
!227 = distinct !DILexicalBlock(scope: !221, file: !1, line: 45, column: 5)
!228 = !DILocation(line: 45, column: 14, scope: !227)
!229 = !DILocation(line: 45, column: 10, scope: !227)
!230 = !DILocation(line: 45, column: 21, scope: !231)
!231 = distinct !DILexicalBlock(scope: !227, file: !1, line: 45, column: 5)
!232 = !DILocation(line: 45, column: 25, scope: !231)
!233 = !DILocation(line: 45, column: 28, scope: !231)
!234 = !DILocation(line: 45, column: 23, scope: !231)
!235 = !DILocation(line: 45, column: 5, scope: !227)
!236 = !DILocation(line: 46, column: 7, scope: !231)
!237 = !DILocation(line: 46, column: 10, scope: !231)
!238 = !DILocation(line: 46, column: 16, scope: !231)
!239 = !DILocation(line: 46, column: 20, scope: !231)
!240 = !DILocation(line: 46, column: 23, scope: !231)
!241 = !DILocation(line: 46, column: 18, scope: !231)
!242 = !DILocation(line: 46, column: 33, scope: !231)
!243 = !DILocation(line: 46, column: 31, scope: !231)
!244 = !DILocation(line: 46, column: 36, scope: !231)
!245 = !DILocation(line: 45, column: 38, scope: !231)
!246 = !DILocation(line: 45, column: 5, scope: !231)
!247 = distinct !{!247, !235, !248, !43}
!248 = !DILocation(line: 46, column: 40, scope: !227)
!249 = !DILocation(line: 44, column: 33, scope: !221)
!250 = !DILocation(line: 44, column: 3, scope: !221)
!251 = distinct !{!251, !225, !252, !43}
!252 = !DILocation(line: 46, column: 40, scope: !217)
!253 = !DILocation(line: 47, column: 1, scope: !205)
!254 = distinct !DISubprogram(name: "checked", scope: !1, file: !1, line: 49, type: !255, scopeLine: 49, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !17)
!255 = !DISubroutineType(types: !256)
!256 = !{null, !257, !257, !13}
!257 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!258 = !DILocalVariable(name: "n", arg: 1, scope: !254, file: !1, line: 49, type: !257)
!259 = !DILocation(line: 49, column: 28, scope: !254)
!260 = !DILocalVariable(name: "length", arg: 2, scope: !254, file: !1, line: 49, type: !257)
!261 = !DILocation(line: 49, column: 45, scope: !254)
!262 = !DILocalVariable(name: "a", arg: 3, scope: !254, file: !1, line: 49, type: !13)
!263 = !DILocation(line: 49, column: 61, scope: !254)
!264 = !DILocalVariable(name: "i", scope: !265, file: !1, line: 50, type: !257)
!265 = distinct !DILexicalBlock(scope: !254, file: !1, line: 50, column: 3)
!266 = !DILocation(line: 50, column: 22, scope: !265)
!267 = !DILocation(line: 50, column: 8, scope: !265)
!268 = !DILocation(line: 50, column: 29, scope: !269)
!269 = distinct !DILexicalBlock(scope: !265, file: !1, line: 50, column: 3)
!270 = !DILocation(line: 50, column: 33, scope: !269)
!271 = !DILocation(line: 50, column: 31, scope: !269)
!272 = !DILocation(line: 50, column: 3, scope: !265)
!273 = !DILocation(line: 51, column: 9, scope: !274)
!274 = distinct !DILexicalBlock(scope: !275, file: !1, line: 51, column: 9)
!275 = distinct !DILexicalBlock(scope: !269, file: !1, line: 50, column: 41)
!276 = !DILocation(line: 51, column: 11, scope: !274)
!277 = !DILocation(line: 51, column: 18, scope: !274)
!278 = !DILocation(line: 51, column: 15, scope: !274)
!279 = !DILocation(line: 52, column: 7, scope: !274)
!280 = !DILocation(line: 53, column: 12, scope: !275)
!281 = !DILocation(line: 53, column: 14, scope: !275)
!282 = !DILocation(line: 53, column: 16, scope: !275)
!283 = !DILocation(line: 53, column: 5, scope: !275)
!284 = !DILocation(line: 53, column: 7, scope: !275)
!285 = !DILocation(line: 53, column: 10, scope: !275)
!286 = !DILocation(line: 54, column: 3, scope: !275)
!287 = !DILocation(line: 50, column: 37, scope: !269)
!288 = !DILocation(line: 50, column: 3, scope: !269)
!289 = distinct !{!289, !272, !290, !43}
!290 = !DILocation(line: 54, column: 3, scope: !265)
!291 = !DILocation(line: 55, column: 1, scope: !254)
!292 = distinct !DISubprogram(name: "roots", scope: !1, file: !1, line: 57, type: !293, scopeLine: 57, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !17)
!293 = !DISubroutineType(types: !294)
!294 = !{null, !12, !13}
!295 = !DILocalVariable(name: "n", arg: 1, scope: !292, file: !1, line: 57, type: !12)
!296 = !DILocation(line: 57, column: 17, scope: !292)
!297 = !DILocalVariable(name: "a", arg: 2, scope: !292, file: !1, line: 57, type: !13)
!298 = !DILocation(line: 57, column: 28, scope: !292)
!299 = !DILocalVariable(name: "i", scope: !300, file: !1, line: 58, type: !12)
!300 = distinct !DILexicalBlock(scope: !292, file: !1, line: 58, column: 3)
!301 = !DILocation(line: 58, column: 13, scope: !300)
!302 = !DILocation(line: 58, column: 8, scope: !300)
!303 = !DILocation(line: 58, column: 20, scope: !304)
!304 = distinct !DILexicalBlock(scope: !300, file: !1, line: 58, column: 3)
!305 = !DILocation(line: 58, column: 24, scope: !304)
!306 = !DILocation(line: 58, column: 22, scope: !304)
!307 = !DILocation(line: 58, column: 3, scope: !300)
!308 = !DILocation(line: 59, column: 17, scope: !304)
!309 = !DILocation(line: 59, column: 19, scope: !304)
!310 = !DILocation(line: 59, column: 12, scope: !304)
!311 = !DILocation(line: 59, column: 5, scope: !304)
!312 = !DILocation(line: 59, column: 7, scope: !304)
!313 = !DILocation(line: 59, column: 10, scope: !304)
!314 = !DILocation(line: 58, column: 28, scope: !304)
!315 = !DILocation(line: 58, column: 3, scope: !304)
!316 = distinct !{!316, !307, !317, !43}
!317 = !DILocation(line: 59, column: 21, scope: !300)
!318 = !DILocation(line: 60, column: 1, scope: !292)
!319 = distinct !DISubprogram(name: "logarithms", scope: !1, file: !1, line: 62, type: !293, scopeLine: 62, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !17)
!320 = !DILocalVariable(name: "n", arg: 1, scope: !319, file: !1, line: 62, type: !12)
!321 = !DILocation(line: 62, column: 22, scope: !319)
!322 = !DILocalVariable(name: "a", arg: 2, scope: !319, file: !1, line: 62, type: !13)
!323 = !DILocation(line: 62, column: 33, scope: !319)
!324 = !DILocalVariable(name: "i", scope: !325, file: !1, line: 63, type: !12)
!325 = distinct !DILexicalBlock(scope: !319, file: !1, line: 63, column: 3)
!326 = !DILocation(line: 63, column: 13, scope: !325)
!327 = !DILocation(line: 63, column: 8, scope: !325)
!328 = !DILocation(line: 63, column: 20, scope: !329)
!329 = distinct !DILexicalBlock(scope: !325, file: !1, line: 63, column: 3)
!330 = !DILocation(line: 63, column: 24, scope: !329)
!331 = !DILocation(line: 63, column: 22, scope: !329)
!332 = !DILocation(line: 63, column: 3, scope: !325)
!333 = !DILocation(line: 64, column: 16, scope: !329)
!334 = !DILocation(line: 64, column: 18, scope: !329)
!335 = !DILocation(line: 64, column: 12, scope: !329)
!336 = !DILocation(line: 64, column: 5, scope: !329)
!337 = !DILocation(line: 64, column: 7, scope: !329)
!338 = !DILocation(line: 64, column: 10, scope: !329)
!339 = !DILocation(line: 63, column: 28, scope: !329)
!340 = !DILocation(line: 63, column: 3, scope: !329)
!341 = distinct !{!341, !332, !342, !43}
!342 = !DILocation(line: 64, column: 20, scope: !325)
!343 = !DILocation(line: 65, column: 1, scope: !319)
!344 = distinct !DISubprogram(name: "unaligned", scope: !1, file: !1, line: 69, type: !345, scopeLine: 69, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !17)
!345 = !DISubroutineType(types: !346)
!346 = !{null, !12, !347}
!347 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !348, size: 64)
!348 = !DIDerivedType(tag: DW_TAG_typedef, name: "loose", file: !1, line: 67, baseType: !14, align: 8)
!349 = !DILocalVariable(name: "n", arg: 1, scope: !344, file: !1, line: 69, type: !12)
!350 = !DILocation(line: 69, column: 21, scope: !344)
!351 = !DILocalVariable(name: "a", arg: 2, scope: !344, file: !1, line: 69, type: !347)
!352 = !DILocation(line: 69, column: 31, scope: !344)
!353 = !DILocalVariable(name: "i", scope: !354, file: !1, line: 70, type: !12)
!354 = distinct !DILexicalBlock(scope: !344, file: !1, line: 70, column: 3)
!355 = !DILocation(line: 70, column: 13, scope: !354)
!356 = !DILocation(line: 70, column: 8, scope: !354)
!357 = !DILocation(line: 70, column: 20, scope: !358)
!358 = distinct !DILexicalBlock(scope: !354, file: !1, line: 70, column: 3)
!359 = !DILocation(line: 70, column: 24, scope: !358)
!360 = !DILocation(line: 70, column: 22, scope: !358)
!361 = !DILocation(line: 70, column: 3, scope: !354)
!362 = !DILocation(line: 71, column: 5, scope: !358)
!363 = !DILocation(line: 71, column: 7, scope: !358)
!364 = !DILocation(line: 71, column: 10, scope: !358)
!365 = !DILocation(line: 70, column: 28, scope: !358)
!366 = !DILocation(line: 70, column: 3, scope: !358)
!367 = distinct !{!367, !361, !368, !43}
!368 = !DILocation(line: 71, column: 13, scope: !354)
!369 = !DILocation(line: 72, column: 1, scope: !344)
!370 = distinct !DISubprogram(name: "noisy", scope: !1, file: !1, line: 74, type: !371, scopeLine: 74, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !17)
!371 = !DISubroutineType(types: !372)
!372 = !{null, !12}
!373 = !DILocalVariable(name: "n", arg: 1, scope: !370, file: !1, line: 74, type: !12)
!374 = !DILocation(line: 74, column: 17, scope: !370)
!375 = !DILocalVariable(name: "i", scope: !376, file: !1, line: 75, type: !12)
!376 = distinct !DILexicalBlock(scope: !370, file: !1, line: 75, column: 3)
!377 = !DILocation(line: 75, column: 13, scope: !376)
!378 = !DILocation(line: 75, column: 8, scope: !376)
!379 = !DILocation(line: 75, column: 20, scope: !380)
!380 = distinct !DILexicalBlock(scope: !376, file: !1, line: 75, column: 3)
!381 = !DILocation(line: 75, column: 24, scope: !380)
!382 = !DILocation(line: 75, column: 22, scope: !380)
!383 = !DILocation(line: 75, column: 3, scope: !376)
!384 = !DILocation(line: 76, column: 12, scope: !380)
!385 = !DILocation(line: 76, column: 5, scope: !380)
!386 = !DILocation(line: 75, column: 28, scope: !380)
!387 = !DILocation(line: 75, column: 3, scope: !380)
!388 = distinct !{!388, !383, !389, !43}
!389 = !DILocation(line: 76, column: 13, scope: !376)
!390 = !DILocation(line: 77, column: 1, scope: !370)
!391 = distinct !DISubprogram(name: "guarded", scope: !1, file: !1, line: 79, type: !392, scopeLine: 79, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !17)
!392 = !DISubroutineType(types: !393)
!393 = !{null, !12, !12, !13}
!394 = !DILocalVariable(name: "n", arg: 1, scope: !391, file: !1, line: 79, type: !12)
!395 = !DILocation(line: 79, column: 19, scope: !391)
!396 = !DILocalVariable(name: "m", arg: 2, scope: !391, file: !1, line: 79, type: !12)
!397 = !DILocation(line: 79, column: 27, scope: !391)
!398 = !DILocalVariable(name: "a", arg: 3, scope: !391, file: !1, line: 79, type: !13)
!399 = !DILocation(line: 79, column: 38, scope: !391)
!400 = !DILocation(line: 80, column: 7, scope: !401)
!401 = distinct !DILexicalBlock(scope: !391, file: !1, line: 80, column: 7)
!402 = !DILocation(line: 80, column: 9, scope: !401)
!403 = !DILocalVariable(name: "j", scope: !404, file: !1, line: 81, type: !12)
!404 = distinct !DILexicalBlock(scope: !401, file: !1, line: 81, column: 5)
!405 = !DILocation(line: 81, column: 15, scope: !404)
!406 = !DILocation(line: 81, column: 10, scope: !404)
!407 = !DILocation(line: 81, column: 22, scope: !408)
!408 = distinct !DILexicalBlock(scope: !404, file: !1, line: 81, column: 5)
!409 = !DILocation(line: 81, column: 26, scope: !408)
!410 = !DILocation(line: 81, column: 28, scope: !408)
!411 = !DILocation(line: 81, column: 24, scope: !408)
!412 = !DILocation(line: 81, column: 5, scope: !404)
!413 = !DILocalVariable(name: "i", scope: !414, file: !1, line: 82, type: !12)
!414 = distinct !DILexicalBlock(scope: !408, file: !1, line: 82, column: 7)
!415 = !DILocation(line: 82, column: 17, scope: !414)
!416 = !DILocation(line: 82, column: 12, scope: !414)
!417 = !DILocation(line: 82, column: 26, scope: !418)
!418 = distinct !DILexicalBlock(scope: !414, file: !1, line: 82, column: 7)
!419 = !DILocation(line: 82, column: 30, scope: !418)
!420 = !DILocation(line: 82, column: 28, scope: !418)
!421 = !DILocation(line: 82, column: 7, scope: !414)
!422 = !DILocation(line: 83, column: 9, scope: !418)
!423 = !DILocation(line: 83, column: 11, scope: !418)
!424 = !DILocation(line: 83, column: 14, scope: !418)
!425 = !DILocation(line: 82, column: 34, scope: !418)
!426 = !DILocation(line: 82, column: 7, scope: !418)
!427 = distinct !{!427, !421, !428, !43}
!428 = !DILocation(line: 83, column: 17, scope: !414)
!429 = !DILocation(line: 81, column: 42, scope: !408)
!430 = !DILocation(line: 81, column: 5, scope: !408)
!431 = distinct !{!431, !412, !432, !43}
!432 = !DILocation(line: 83, column: 17, scope: !404)
!433 = !DILocation(line: 84, column: 1, scope: !391)
!434 = distinct !DISubprogram(name: "second_way", scope: !1, file: !1, line: 89, type: !435, scopeLine: 89, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !17)
!435 = !DISubroutineType(types: !436)
!436 = !{null, !12, !437, !441, !445, !156}
!437 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !438, size: 64)
!438 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "whole", file: !1, line: 88, size: 64, elements: !439)
!439 = !{!440}
!440 = !DIDerivedType(tag: DW_TAG_member, name: "part", scope: !438, file: !1, line: 88, baseType: !441, size: 64)
!441 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !442, size: 64)
!442 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "part", file: !1, line: 87, size: 64, elements: !443)
!443 = !{!444}
!444 = !DIDerivedType(tag: DW_TAG_member, name: "size", scope: !442, file: !1, line: 87, baseType: !12, size: 64)
!445 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !12, size: 64)
!446 = !DILocalVariable(name: "first", arg: 1, scope: !434, file: !1, line: 89, type: !12)
!447 = !DILocation(line: 89, column: 22, scope: !434)
!448 = !DILocalVariable(name: "whole", arg: 2, scope: !434, file: !1, line: 89, type: !437)
!449 = !DILocation(line: 89, column: 43, scope: !434)
!450 = !DILocalVariable(name: "other", arg: 3, scope: !434, file: !1, line: 89, type: !441)
!451 = !DILocation(line: 89, column: 63, scope: !434)
!452 = !DILocalVariable(name: "mode", arg: 4, scope: !434, file: !1, line: 89, type: !445)
!453 = !DILocation(line: 89, column: 76, scope: !434)
!454 = !DILocalVariable(name: "out", arg: 5, scope: !434, file: !1, line: 89, type: !156)
!455 = !DILocation(line: 89, column: 89, scope: !434)
!456 = !DILocation(line: 90, column: 8, scope: !457)
!457 = distinct !DILexicalBlock(scope: !434, file: !1, line: 90, column: 7)
!458 = !DILocation(line: 90, column: 14, scope: !457)
!459 = !DILocation(line: 90, column: 17, scope: !457)
!460 = !DILocation(line: 90, column: 24, scope: !457)
!461 = !DILocation(line: 90, column: 32, scope: !457)
!462 = !DILocation(line: 90, column: 29, scope: !457)
!463 = !DILocation(line: 90, column: 39, scope: !457)
!464 = !DILocation(line: 90, column: 43, scope: !457)
!465 = !DILocation(line: 90, column: 42, scope: !457)
!466 = !DILocation(line: 90, column: 48, scope: !457)
!467 = !DILocation(line: 90, column: 52, scope: !457)
!468 = !DILocation(line: 90, column: 55, scope: !457)
!469 = !DILocation(line: 90, column: 62, scope: !457)
!470 = !DILocation(line: 90, column: 68, scope: !457)
!471 = !DILocation(line: 90, column: 73, scope: !457)
!472 = !DILocation(line: 91, column: 5, scope: !457)
!473 = !DILocation(line: 91, column: 12, scope: !457)
!474 = !DILocation(line: 92, column: 1, scope: !434)
