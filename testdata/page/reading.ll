; ModuleID = 'reading.c'
source_filename = "reading.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.point = type { float, float, float }
%struct.system = type { i64, ptr }
%struct.body = type { i32, [2 x double] }

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @points(i64 noundef %n, ptr noundef %p) #0 !dbg !9 {
entry:
  %n.addr = alloca i64, align 8
  %p.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !21, !DIExpression(), !22)
  store ptr %p, ptr %p.addr, align 8
    #dbg_declare(ptr %p.addr, !23, !DIExpression(), !24)
    #dbg_declare(ptr %i, !25, !DIExpression(), !27)
  store i64 0, ptr %i, align 8, !dbg !27
  br label %for.cond, !dbg !28

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i64, ptr %i, align 8, !dbg !29
  %1 = load i64, ptr %n.addr, align 8, !dbg !31
  %cmp = icmp slt i64 %0, %1, !dbg !32
  br i1 %cmp, label %for.body, label %for.end, !dbg !33

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %p.addr, align 8, !dbg !34
  %3 = load i64, ptr %i, align 8, !dbg !35
  %add = add nsw i64 %3, 1, !dbg !36
  %arrayidx = getelementptr inbounds %struct.point, ptr %2, i64 %add, !dbg !34
  %z = getelementptr inbounds nuw %struct.point, ptr %arrayidx, i32 0, i32 2, !dbg !37
  %4 = load float, ptr %z, align 4, !dbg !37
  %5 = load ptr, ptr %p.addr, align 8, !dbg !38
  %6 = load i64, ptr %i, align 8, !dbg !39
  %arrayidx1 = getelementptr inbounds %struct.point, ptr %5, i64 %6, !dbg !38
  %x = getelementptr inbounds nuw %struct.point, ptr %arrayidx1, i32 0, i32 0, !dbg !40
  store float %4, ptr %x, align 4, !dbg !41
  br label %for.inc, !dbg !38

for.inc:                                          ; preds = %for.body
  %7 = load i64, ptr %i, align 8, !dbg !42
  %inc = add nsw i64 %7, 1, !dbg !42
  store i64 %inc, ptr %i, align 8, !dbg !42
  br label %for.cond, !dbg !43, !llvm.loop !44

for.end:                                          ; preds = %for.cond
  ret void, !dbg !47
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @bodies(ptr noundef %s) #0 !dbg !48 {
entry:
  %s.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  store ptr %s, ptr %s.addr, align 8
    #dbg_declare(ptr %s.addr, !66, !DIExpression(), !67)
    #dbg_declare(ptr %i, !68, !DIExpression(), !70)
  store i64 0, ptr %i, align 8, !dbg !70
  br label %for.cond, !dbg !71

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i64, ptr %i, align 8, !dbg !72
  %1 = load ptr, ptr %s.addr, align 8, !dbg !74
  %count = getelementptr inbounds nuw %struct.system, ptr %1, i32 0, i32 0, !dbg !75
  %2 = load i64, ptr %count, align 8, !dbg !75
  %cmp = icmp slt i64 %0, %2, !dbg !76
  br i1 %cmp, label %for.body, label %for.end, !dbg !77

for.body:                                         ; preds = %for.cond
  %3 = load ptr, ptr %s.addr, align 8, !dbg !78
  %bodies = getelementptr inbounds nuw %struct.system, ptr %3, i32 0, i32 1, !dbg !79
  %4 = load ptr, ptr %bodies, align 8, !dbg !79
  %5 = load i64, ptr %i, align 8, !dbg !80
  %arrayidx = getelementptr inbounds %struct.body, ptr %4, i64 %5, !dbg !78
  %tag = getelementptr inbounds nuw %struct.body, ptr %arrayidx, i32 0, i32 0, !dbg !81
  %6 = load i32, ptr %tag, align 8, !dbg !81
  %conv = sitofp i32 %6 to double, !dbg !78
  %7 = load ptr, ptr %s.addr, align 8, !dbg !82
  %bodies1 = getelementptr inbounds nuw %struct.system, ptr %7, i32 0, i32 1, !dbg !83
  %8 = load ptr, ptr %bodies1, align 8, !dbg !83
  %9 = load i64, ptr %i, align 8, !dbg !84
  %arrayidx2 = getelementptr inbounds %struct.body, ptr %8, i64 %9, !dbg !82
  %place = getelementptr inbounds nuw %struct.body, ptr %arrayidx2, i32 0, i32 1, !dbg !85
  %arrayidx3 = getelementptr inbounds [2 x double], ptr %place, i64 0, i64 1, !dbg !82
  store double %conv, ptr %arrayidx3, align 8, !dbg !86
  br label %for.inc, !dbg !82

for.inc:                                          ; preds = %for.body
  %10 = load i64, ptr %i, align 8, !dbg !87
  %inc = add nsw i64 %10, 1, !dbg !87
  store i64 %inc, ptr %i, align 8, !dbg !87
  br label %for.cond, !dbg !88, !llvm.loop !89

for.end:                                          ; preds = %for.cond
  ret void, !dbg !91
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @grid(i64 noundef %n, ptr noundef %p) #0 !dbg !92 {
entry:
  %n.addr = alloca i64, align 8
  %p.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  %j = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !99, !DIExpression(), !100)
  store ptr %p, ptr %p.addr, align 8
    #dbg_declare(ptr %p.addr, !101, !DIExpression(), !102)
  %0 = load i64, ptr %n.addr, align 8, !dbg !103
  %1 = load i64, ptr %n.addr, align 8, !dbg !104
    #dbg_declare(ptr %i, !105, !DIExpression(), !107)
  store i64 0, ptr %i, align 8, !dbg !107
  br label %for.cond, !dbg !108

for.cond:                                         ; preds = %for.inc5, %entry
  %2 = load i64, ptr %i, align 8, !dbg !109
  %3 = load i64, ptr %n.addr, align 8, !dbg !111
  %cmp = icmp slt i64 %2, %3, !dbg !112
  br i1 %cmp, label %for.body, label %for.end7, !dbg !113

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %j, !114, !DIExpression(), !116)
  store i64 0, ptr %j, align 8, !dbg !116
  br label %for.cond1, !dbg !117

for.cond1:                                        ; preds = %for.inc, %for.body
  %4 = load i64, ptr %j, align 8, !dbg !118
  %5 = load i64, ptr %n.addr, align 8, !dbg !120
  %cmp2 = icmp slt i64 %4, %5, !dbg !121
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !122

for.body3:                                        ; preds = %for.cond1
  %6 = load ptr, ptr %p.addr, align 8, !dbg !123
  %7 = load i64, ptr %i, align 8, !dbg !124
  %8 = mul nsw i64 %7, %1, !dbg !123
  %arrayidx = getelementptr inbounds %struct.point, ptr %6, i64 %8, !dbg !123
  %9 = load i64, ptr %j, align 8, !dbg !125
  %arrayidx4 = getelementptr inbounds %struct.point, ptr %arrayidx, i64 %9, !dbg !123
  %y = getelementptr inbounds nuw %struct.point, ptr %arrayidx4, i32 0, i32 1, !dbg !126
  store float 0.000000e+00, ptr %y, align 4, !dbg !127
  br label %for.inc, !dbg !123

for.inc:                                          ; preds = %for.body3
  %10 = load i64, ptr %j, align 8, !dbg !128
  %inc = add nsw i64 %10, 1, !dbg !128
  store i64 %inc, ptr %j, align 8, !dbg !128
  br label %for.cond1, !dbg !129, !llvm.loop !130

for.end:                                          ; preds = %for.cond1
  br label %for.inc5, !dbg !131

for.inc5:                                         ; preds = %for.end
  %11 = load i64, ptr %i, align 8, !dbg !132
  %inc6 = add nsw i64 %11, 1, !dbg !132
  store i64 %inc6, ptr %i, align 8, !dbg !132
  br label %for.cond, !dbg !133, !llvm.loop !134

for.end7:                                         ; preds = %for.cond
  ret void, !dbg !136
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @near(i64 noundef %n, ptr noundef %a) #0 !dbg !137 {
entry:
  %n.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !141, !DIExpression(), !142)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !143, !DIExpression(), !144)
    #dbg_declare(ptr %i, !145, !DIExpression(), !147)
  store i64 0, ptr %i, align 8, !dbg !147
  br label %for.cond, !dbg !148

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i64, ptr %i, align 8, !dbg !149
  %1 = load i64, ptr %n.addr, align 8, !dbg !151
  %cmp = icmp slt i64 %0, %1, !dbg !152
  br i1 %cmp, label %for.body, label %for.end, !dbg !153

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8, !dbg !154
  %3 = load i64, ptr %i, align 8, !dbg !155
  %arrayidx = getelementptr inbounds float, ptr %2, i64 %3, !dbg !154
  %4 = load float, ptr %arrayidx, align 4, !dbg !154
  %5 = load ptr, ptr %a.addr, align 8, !dbg !156
  %6 = load i64, ptr %i, align 8, !dbg !157
  %add = add nsw i64 %6, 10, !dbg !158
  %arrayidx1 = getelementptr inbounds float, ptr %5, i64 %add, !dbg !156
  store float %4, ptr %arrayidx1, align 4, !dbg !159
  br label %for.inc, !dbg !156

for.inc:                                          ; preds = %for.body
  %7 = load i64, ptr %i, align 8, !dbg !160
  %inc = add nsw i64 %7, 1, !dbg !160
  store i64 %inc, ptr %i, align 8, !dbg !160
  br label %for.cond, !dbg !161, !llvm.loop !162

for.end:                                          ; preds = %for.cond
  ret void, !dbg !164
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @far(ptr noundef %a) #0 !dbg !165 {
entry:
  %a.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !168, !DIExpression(), !169)
    #dbg_declare(ptr %i, !170, !DIExpression(), !172)
  store i64 0, ptr %i, align 8, !dbg !172
  br label %for.cond, !dbg !173

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i64, ptr %i, align 8, !dbg !174
  %cmp = icmp slt i64 %0, 5000, !dbg !176
  br i1 %cmp, label %for.body, label %for.end, !dbg !177

for.body:                                         ; preds = %for.cond
  %1 = load ptr, ptr %a.addr, align 8, !dbg !178
  %2 = load i64, ptr %i, align 8, !dbg !179
  %arrayidx = getelementptr inbounds float, ptr %1, i64 %2, !dbg !178
  %3 = load float, ptr %arrayidx, align 4, !dbg !178
  %4 = load ptr, ptr %a.addr, align 8, !dbg !180
  %5 = load i64, ptr %i, align 8, !dbg !181
  %add = add nsw i64 %5, 1000, !dbg !182
  %arrayidx1 = getelementptr inbounds float, ptr %4, i64 %add, !dbg !180
  store float %3, ptr %arrayidx1, align 4, !dbg !183
  br label %for.inc, !dbg !180

for.inc:                                          ; preds = %for.body
  %6 = load i64, ptr %i, align 8, !dbg !184
  %inc = add nsw i64 %6, 1, !dbg !184
  store i64 %inc, ptr %i, align 8, !dbg !184
  br label %for.cond, !dbg !185, !llvm.loop !186

for.end:                                          ; preds = %for.cond
  ret void, !dbg !188
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @gather(i64 noundef %n, ptr noundef %a) #0 !dbg !189 {
entry:
  %n.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !190, !DIExpression(), !191)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !192, !DIExpression(), !193)
    #dbg_declare(ptr %i, !194, !DIExpression(), !196)
  store i64 1, ptr %i, align 8, !dbg !196
  br label %for.cond, !dbg !197

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i64, ptr %i, align 8, !dbg !198
  %cmp = icmp slt i64 %0, 12, !dbg !200
  br i1 %cmp, label %for.body, label %for.end, !dbg !201

for.body:                                         ; preds = %for.cond
  %1 = load ptr, ptr %a.addr, align 8, !dbg !202
  %arrayidx = getelementptr inbounds float, ptr %1, i64 0, !dbg !202
  %2 = load float, ptr %arrayidx, align 4, !dbg !202
  %3 = load ptr, ptr %a.addr, align 8, !dbg !203
  %arrayidx1 = getelementptr inbounds float, ptr %3, i64 11, !dbg !203
  %4 = load float, ptr %arrayidx1, align 4, !dbg !203
  %add = fadd float %2, %4, !dbg !204
  %5 = load ptr, ptr %a.addr, align 8, !dbg !205
  %6 = load i64, ptr %i, align 8, !dbg !206
  %arrayidx2 = getelementptr inbounds float, ptr %5, i64 %6, !dbg !205
  store float %add, ptr %arrayidx2, align 4, !dbg !207
  br label %for.inc, !dbg !205

for.inc:                                          ; preds = %for.body
  %7 = load i64, ptr %i, align 8, !dbg !208
  %inc = add nsw i64 %7, 1, !dbg !208
  store i64 %inc, ptr %i, align 8, !dbg !208
  br label %for.cond, !dbg !209, !llvm.loop !210

for.end:                                          ; preds = %for.cond
  ret void, !dbg !212
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @counters(i64 noundef %n, ptr noundef %a) #0 !dbg !213 {
entry:
  %n.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  %j = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !218, !DIExpression(), !219)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !220, !DIExpression(), !221)
  %0 = load i64, ptr %n.addr, align 8, !dbg !222
  %1 = load i64, ptr %n.addr, align 8, !dbg !223
    #dbg_declare(ptr %i, !224, !DIExpression(), !226)
  %2 = load i64, ptr %n.addr, align 8, !dbg !227
  %sub = sub nsw i64 %2, 1, !dbg !228
  store i64 %sub, ptr %i, align 8, !dbg !226
  br label %for.cond, !dbg !229

for.cond:                                         ; preds = %for.inc6, %entry
  %3 = load i64, ptr %i, align 8, !dbg !230
  %cmp = icmp sge i64 %3, 0, !dbg !232
  br i1 %cmp, label %for.body, label %for.end7, !dbg !233

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %j, !234, !DIExpression(), !236)
  %4 = load i64, ptr %i, align 8, !dbg !237
  %add = add nsw i64 %4, 1, !dbg !238
  store i64 %add, ptr %j, align 8, !dbg !236
  br label %for.cond1, !dbg !239

for.cond1:                                        ; preds = %for.inc, %for.body
  %5 = load i64, ptr %j, align 8, !dbg !240
  %6 = load i64, ptr %n.addr, align 8, !dbg !242
  %cmp2 = icmp slt i64 %5, %6, !dbg !243
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !244

for.body3:                                        ; preds = %for.cond1
  %7 = load ptr, ptr %a.addr, align 8, !dbg !245
  %8 = load i64, ptr %i, align 8, !dbg !246
  %9 = mul nsw i64 %8, %1, !dbg !245
  %arrayidx = getelementptr inbounds float, ptr %7, i64 %9, !dbg !245
  %10 = load i64, ptr %j, align 8, !dbg !247
  %arrayidx4 = getelementptr inbounds float, ptr %arrayidx, i64 %10, !dbg !245
  store float 0.000000e+00, ptr %arrayidx4, align 4, !dbg !248
  br label %for.inc, !dbg !245

for.inc:                                          ; preds = %for.body3
  %11 = load i64, ptr %j, align 8, !dbg !249
  %add5 = add nsw i64 %11, 2, !dbg !249
  store i64 %add5, ptr %j, align 8, !dbg !249
  br label %for.cond1, !dbg !250, !llvm.loop !251

for.end:                                          ; preds = %for.cond1
  br label %for.inc6, !dbg !252

for.inc6:                                         ; preds = %for.end
  %12 = load i64, ptr %i, align 8, !dbg !253
  %dec = add nsw i64 %12, -1, !dbg !253
  store i64 %dec, ptr %i, align 8, !dbg !253
  br label %for.cond, !dbg !254, !llvm.loop !255

for.end7:                                         ; preds = %for.cond
  ret void, !dbg !257
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @recall(i64 noundef %n, ptr noundef %a) #0 !dbg !258 {
entry:
  %n.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !259, !DIExpression(), !260)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !261, !DIExpression(), !262)
    #dbg_declare(ptr %i, !263, !DIExpression(), !265)
  store i64 0, ptr %i, align 8, !dbg !265
  br label %for.cond, !dbg !266

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i64, ptr %i, align 8, !dbg !267
  %1 = load i64, ptr %n.addr, align 8, !dbg !269
  %cmp = icmp slt i64 %0, %1, !dbg !270
  br i1 %cmp, label %for.body, label %for.end, !dbg !271

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8, !dbg !272
  %3 = load i64, ptr %i, align 8, !dbg !273
  %arrayidx = getelementptr inbounds float, ptr %2, i64 %3, !dbg !272
  store float 0.000000e+00, ptr %arrayidx, align 4, !dbg !274
  br label %for.inc, !dbg !272

for.inc:                                          ; preds = %for.body
  %4 = load i64, ptr %i, align 8, !dbg !275
  %inc = add nsw i64 %4, 1, !dbg !275
  store i64 %inc, ptr %i, align 8, !dbg !275
  br label %for.cond, !dbg !276, !llvm.loop !277

for.end:                                          ; preds = %for.cond
  ret void, !dbg !279
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @mixed(i64 noundef %n, ptr noundef %a) #0 !dbg !280 {
entry:
  %n.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %t = alloca i64, align 8
  %i = alloca i64, align 8
  %j = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !281, !DIExpression(), !282)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !283, !DIExpression(), !284)
  %0 = load i64, ptr %n.addr, align 8, !dbg !285
  %1 = load i64, ptr %n.addr, align 8, !dbg !286
    #dbg_declare(ptr %t, !287, !DIExpression(), !289)
  store i64 0, ptr %t, align 8, !dbg !289
  br label %for.cond, !dbg !290

for.cond:                                         ; preds = %for.inc11, %entry
  %2 = load i64, ptr %t, align 8, !dbg !291
  %3 = load i64, ptr %n.addr, align 8, !dbg !293
  %cmp = icmp slt i64 %2, %3, !dbg !294
  br i1 %cmp, label %for.body, label %for.end13, !dbg !295

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %i, !296, !DIExpression(), !298)
  store i64 0, ptr %i, align 8, !dbg !298
  br label %for.cond1, !dbg !299

for.cond1:                                        ; preds = %for.inc8, %for.body
  %4 = load i64, ptr %i, align 8, !dbg !300
  %5 = load i64, ptr %n.addr, align 8, !dbg !302
  %cmp2 = icmp slt i64 %4, %5, !dbg !303
  br i1 %cmp2, label %for.body3, label %for.end10, !dbg !304

for.body3:                                        ; preds = %for.cond1
  %6 = load i64, ptr %i, align 8, !dbg !305
  call void @trace(i64 noundef %6), !dbg !307
    #dbg_declare(ptr %j, !308, !DIExpression(), !310)
  store i64 0, ptr %j, align 8, !dbg !310
  br label %for.cond4, !dbg !311

for.cond4:                                        ; preds = %for.inc, %for.body3
  %7 = load i64, ptr %j, align 8, !dbg !312
  %8 = load i64, ptr %n.addr, align 8, !dbg !314
  %cmp5 = icmp slt i64 %7, %8, !dbg !315
  br i1 %cmp5, label %for.body6, label %for.end, !dbg !316

for.body6:                                        ; preds = %for.cond4
  %9 = load ptr, ptr %a.addr, align 8, !dbg !317
  %10 = load i64, ptr %i, align 8, !dbg !318
  %11 = mul nsw i64 %10, %1, !dbg !317
  %arrayidx = getelementptr inbounds float, ptr %9, i64 %11, !dbg !317
  %12 = load i64, ptr %j, align 8, !dbg !319
  %arrayidx7 = getelementptr inbounds float, ptr %arrayidx, i64 %12, !dbg !317
  store float 0.000000e+00, ptr %arrayidx7, align 4, !dbg !320
  br label %for.inc, !dbg !317

for.inc:                                          ; preds = %for.body6
  %13 = load i64, ptr %j, align 8, !dbg !321
  %inc = add nsw i64 %13, 1, !dbg !321
  store i64 %inc, ptr %j, align 8, !dbg !321
  br label %for.cond4, !dbg !322, !llvm.loop !323

for.end:                                          ; preds = %for.cond4
  br label %for.inc8, !dbg !325

for.inc8:                                         ; preds = %for.end
  %14 = load i64, ptr %i, align 8, !dbg !326
  %inc9 = add nsw i64 %14, 1, !dbg !326
  store i64 %inc9, ptr %i, align 8, !dbg !326
  br label %for.cond1, !dbg !327, !llvm.loop !328

for.end10:                                        ; preds = %for.cond1
  br label %for.inc11, !dbg !329

for.inc11:                                        ; preds = %for.end10
  %15 = load i64, ptr %t, align 8, !dbg !330
  %inc12 = add nsw i64 %15, 1, !dbg !330
  store i64 %inc12, ptr %t, align 8, !dbg !330
  br label %for.cond, !dbg !331, !llvm.loop !332

for.end13:                                        ; preds = %for.cond
  ret void, !dbg !334
}

declare void @trace(i64 noundef) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @lengthy(i64 noundef %n, ptr noundef %a) #0 !dbg !335 {
entry:
  %n.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %t = alloca i64, align 8
  %i = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !336, !DIExpression(), !337)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !338, !DIExpression(), !339)
    #dbg_declare(ptr %t, !340, !DIExpression(), !342)
  store i64 0, ptr %t, align 8, !dbg !342
  br label %for.cond, !dbg !343

for.cond:                                         ; preds = %for.inc5, %entry
  %0 = load i64, ptr %t, align 8, !dbg !344
  %1 = load i64, ptr %n.addr, align 8, !dbg !346
  %cmp = icmp slt i64 %0, %1, !dbg !347
  br i1 %cmp, label %for.body, label %for.end7, !dbg !348

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %i, !349, !DIExpression(), !352)
  store i64 0, ptr %i, align 8, !dbg !352
  br label %for.cond1, !dbg !353

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i64, ptr %i, align 8, !dbg !354
  %3 = load i64, ptr %n.addr, align 8, !dbg !356
  %cmp2 = icmp slt i64 %2, %3, !dbg !357
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !358

for.body3:                                        ; preds = %for.cond1
  %4 = load ptr, ptr %a.addr, align 8, !dbg !359
  %5 = load i64, ptr %i, align 8, !dbg !361
  %arrayidx = getelementptr inbounds float, ptr %4, i64 %5, !dbg !359
  store float 1.000000e+00, ptr %arrayidx, align 4, !dbg !362
  %6 = load i64, ptr %i, align 8, !dbg !363
  call void @trace(i64 noundef %6), !dbg !364
  %7 = load ptr, ptr %a.addr, align 8, !dbg !365
  %8 = load i64, ptr %i, align 8, !dbg !366
  %arrayidx4 = getelementptr inbounds float, ptr %7, i64 %8, !dbg !365
  store float 2.000000e+00, ptr %arrayidx4, align 4, !dbg !367
  br label %for.inc, !dbg !368

for.inc:                                          ; preds = %for.body3
  %9 = load i64, ptr %i, align 8, !dbg !369
  %inc = add nsw i64 %9, 1, !dbg !369
  store i64 %inc, ptr %i, align 8, !dbg !369
  br label %for.cond1, !dbg !370, !llvm.loop !371

for.end:                                          ; preds = %for.cond1
  br label %for.inc5, !dbg !373

for.inc5:                                         ; preds = %for.end
  %10 = load i64, ptr %t, align 8, !dbg !374
  %inc6 = add nsw i64 %10, 1, !dbg !374
  store i64 %inc6, ptr %t, align 8, !dbg !374
  br label %for.cond, !dbg !375, !llvm.loop !376

for.end7:                                         ; preds = %for.cond
  ret void, !dbg !378
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "reading.c", directory: ".", checksumkind: CSK_MD5, checksum: "ec27372f566a832212c71de07cdb736c")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = distinct !DISubprogram(name: "points", scope: !1, file: !1, line: 17, type: !10, scopeLine: 17, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !20)
!10 = !DISubroutineType(types: !11)
!11 = !{null, !12, !13}
!12 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "point", file: !1, line: 3, size: 96, elements: !15)
!15 = !{!16, !18, !19}
!16 = !DIDerivedType(tag: DW_TAG_member, name: "x", scope: !14, file: !1, line: 4, baseType: !17, size: 32)
!17 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!18 = !DIDerivedType(tag: DW_TAG_member, name: "y", scope: !14, file: !1, line: 4, baseType: !17, size: 32, offset: 32)
!19 = !DIDerivedType(tag: DW_TAG_member, name: "z", scope: !14, file: !1, line: 4, baseType: !17, size: 32, offset: 64)
!20 = !{}
!21 = !DILocalVariable(name: "n", arg: 1, scope: !9, file: !1, line: 17, type: !12)
!22 = !DILocation(line: 17, column: 18, scope: !9)
!23 = !DILocalVariable(name: "p", arg: 2, scope: !9, file: !1, line: 17, type: !13)
!24 = !DILocation(line: 17, column: 35, scope: !9)
!25 = !DILocalVariable(name: "i", scope: !26, file: !1, line: 18, type: !12)
!26 = distinct !DILexicalBlock(scope: !9, file: !1, line: 18, column: 3)
!27 = !DILocation(line: 18, column: 13, scope: !26)
!28 = !DILocation(line: 18, column: 8, scope: !26)
!29 = !DILocation(line: 18, column: 20, scope: !30)
!30 = distinct !DILexicalBlock(scope: !26, file: !1, line: 18, column: 3)
!31 = !DILocation(line: 18, column: 24, scope: !30)
!32 = !DILocation(line: 18, column: 22, scope: !30)
!33 = !DILocation(line: 18, column: 3, scope: !26)
!34 = !DILocation(line: 19, column: 14, scope: !30)
!35 = !DILocation(line: 19, column: 16, scope: !30)
!36 = !DILocation(line: 19, column: 18, scope: !30)
!37 = !DILocation(line: 19, column: 23, scope: !30)
!38 = !DILocation(line: 19, column: 5, scope: !30)
!39 = !DILocation(line: 19, column: 7, scope: !30)
!40 = !DILocation(line: 19, column: 10, scope: !30)
!41 = !DILocation(line: 19, column: 12, scope: !30)
!42 = !DILocation(line: 18, column: 28, scope: !30)
!43 = !DILocation(line: 18, column: 3, scope: !30)
!44 = distinct !{!44, !33, !45, !46}
!45 = !DILocation(line: 19, column: 23, scope: !26)
!46 = !{!"llvm.loop.mustprogress"}
!47 = !DILocation(line: 20, column: 1, scope: !9)
!48 = distinct !DISubprogram(name: "bodies", scope: !1, file: !1, line: 22, type: !49, scopeLine: 22, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !20)
!49 = !DISubroutineType(types: !50)
!50 = !{null, !51}
!51 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !52, size: 64)
!52 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "system", file: !1, line: 12, size: 128, elements: !53)
!53 = !{!54, !55}
!54 = !DIDerivedType(tag: DW_TAG_member, name: "count", scope: !52, file: !1, line: 13, baseType: !12, size: 64)
!55 = !DIDerivedType(tag: DW_TAG_member, name: "bodies", scope: !52, file: !1, line: 14, baseType: !56, size: 64, offset: 64)
!56 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !57, size: 64)
!57 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "body", file: !1, line: 7, size: 192, elements: !58)
!58 = !{!59, !61}
!59 = !DIDerivedType(tag: DW_TAG_member, name: "tag", scope: !57, file: !1, line: 8, baseType: !60, size: 32)
!60 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!61 = !DIDerivedType(tag: DW_TAG_member, name: "place", scope: !57, file: !1, line: 9, baseType: !62, size: 128, offset: 64)
!62 = !DICompositeType(tag: DW_TAG_array_type, baseType: !63, size: 128, elements: !64)
!63 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!64 = !{!65}
!65 = !DISubrange(count: 2)
!66 = !DILocalVariable(name: "s", arg: 1, scope: !48, file: !1, line: 22, type: !51)
!67 = !DILocation(line: 22, column: 28, scope: !48)
!68 = !DILocalVariable(name: "i", scope: !69, file: !1, line: 23, type: !12)
!69 = distinct !DILexicalBlock(scope: !48, file: !1, line: 23, column: 3)
!70 = !DILocation(line: 23, column: 13, scope: !69)
!71 = !DILocation(line: 23, column: 8, scope: !69)
!72 = !DILocation(line: 23, column: 20, scope: !73)
!73 = distinct !DILexicalBlock(scope: !69, file: !1, line: 23, column: 3)
!74 = !DILocation(line: 23, column: 24, scope: !73)
!75 = !DILocation(line: 23, column: 27, scope: !73)
!76 = !DILocation(line: 23, column: 22, scope: !73)
!77 = !DILocation(line: 23, column: 3, scope: !69)
!78 = !DILocation(line: 24, column: 29, scope: !73)
!79 = !DILocation(line: 24, column: 32, scope: !73)
!80 = !DILocation(line: 24, column: 39, scope: !73)
!81 = !DILocation(line: 24, column: 42, scope: !73)
!82 = !DILocation(line: 24, column: 5, scope: !73)
!83 = !DILocation(line: 24, column: 8, scope: !73)
!84 = !DILocation(line: 24, column: 15, scope: !73)
!85 = !DILocation(line: 24, column: 18, scope: !73)
!86 = !DILocation(line: 24, column: 27, scope: !73)
!87 = !DILocation(line: 23, column: 35, scope: !73)
!88 = !DILocation(line: 23, column: 3, scope: !73)
!89 = distinct !{!89, !77, !90, !46}
!90 = !DILocation(line: 24, column: 42, scope: !69)
!91 = !DILocation(line: 25, column: 1, scope: !48)
!92 = distinct !DISubprogram(name: "grid", scope: !1, file: !1, line: 27, type: !93, scopeLine: 27, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !20)
!93 = !DISubroutineType(types: !94)
!94 = !{null, !12, !95}
!95 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !96, size: 64)
!96 = !DICompositeType(tag: DW_TAG_array_type, baseType: !14, elements: !97)
!97 = !{!98}
!98 = !DISubrange(count: -1)
!99 = !DILocalVariable(name: "n", arg: 1, scope: !92, file: !1, line: 27, type: !12)
!100 = !DILocation(line: 27, column: 16, scope: !92)
!101 = !DILocalVariable(name: "p", arg: 2, scope: !92, file: !1, line: 27, type: !95)
!102 = !DILocation(line: 27, column: 32, scope: !92)
!103 = !DILocation(line: 27, column: 34, scope: !92)
!104 = !DILocation(line: 27, column: 37, scope: !92)
!105 = !DILocalVariable(name: "i", scope: !106, file: !1, line: 28, type: !12)
!106 = distinct !DILexicalBlock(scope: !92, file: !1, line: 28, column: 3)
!107 = !DILocation(line: 28, column: 13, scope: !106)
!108 = !DILocation(line: 28, column: 8, scope: !106)
!109 = !DILocation(line: 28, column: 20, scope: !110)
!110 = distinct !DILexicalBlock(scope: !106, file: !1, line: 28, column: 3)
!111 = !DILocation(line: 28, column: 24, scope: !110)
!112 = !DILocation(line: 28, column: 22, scope: !110)
!113 = !DILocation(line: 28, column: 3, scope: !106)
!114 = !DILocalVariable(name: "j", scope: !115, file: !1, line: 29, type: !12)
!115 = distinct !DILexicalBlock(scope: !110, file: !1, line: 29, column: 5)
!116 = !DILocation(line: 29, column: 15, scope: !115)
!117 = !DILocation(line: 29, column: 10, scope: !115)
!118 = !DILocation(line: 29, column: 22, scope: !119)
!119 = distinct !DILexicalBlock(scope: !115, file: !1, line: 29, column: 5)
!120 = !DILocation(line: 29, column: 26, scope: !119)
!121 = !DILocation(line: 29, column: 24, scope: !119)
!122 = !DILocation(line: 29, column: 5, scope: !115)
!123 = !DILocation(line: 30, column: 7, scope: !119)
!124 = !DILocation(line: 30, column: 9, scope: !119)
!125 = !DILocation(line: 30, column: 12, scope: !119)
!126 = !DILocation(line: 30, column: 15, scope: !119)
!127 = !DILocation(line: 30, column: 17, scope: !119)
!128 = !DILocation(line: 29, column: 30, scope: !119)
!129 = !DILocation(line: 29, column: 5, scope: !119)
!130 = distinct !{!130, !122, !131, !46}
!131 = !DILocation(line: 30, column: 19, scope: !115)
!132 = !DILocation(line: 28, column: 28, scope: !110)
!133 = !DILocation(line: 28, column: 3, scope: !110)
!134 = distinct !{!134, !113, !135, !46}
!135 = !DILocation(line: 30, column: 19, scope: !106)
!136 = !DILocation(line: 31, column: 1, scope: !92)
!137 = distinct !DISubprogram(name: "near", scope: !1, file: !1, line: 33, type: !138, scopeLine: 33, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !20)
!138 = !DISubroutineType(types: !139)
!139 = !{null, !12, !140}
!140 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64)
!141 = !DILocalVariable(name: "n", arg: 1, scope: !137, file: !1, line: 33, type: !12)
!142 = !DILocation(line: 33, column: 16, scope: !137)
!143 = !DILocalVariable(name: "a", arg: 2, scope: !137, file: !1, line: 33, type: !140)
!144 = !DILocation(line: 33, column: 26, scope: !137)
!145 = !DILocalVariable(name: "i", scope: !146, file: !1, line: 34, type: !12)
!146 = distinct !DILexicalBlock(scope: !137, file: !1, line: 34, column: 3)
!147 = !DILocation(line: 34, column: 13, scope: !146)
!148 = !DILocation(line: 34, column: 8, scope: !146)
!149 = !DILocation(line: 34, column: 20, scope: !150)
!150 = distinct !DILexicalBlock(scope: !146, file: !1, line: 34, column: 3)
!151 = !DILocation(line: 34, column: 24, scope: !150)
!152 = !DILocation(line: 34, column: 22, scope: !150)
!153 = !DILocation(line: 34, column: 3, scope: !146)
!154 = !DILocation(line: 35, column: 17, scope: !150)
!155 = !DILocation(line: 35, column: 19, scope: !150)
!156 = !DILocation(line: 35, column: 5, scope: !150)
!157 = !DILocation(line: 35, column: 7, scope: !150)
!158 = !DILocation(line: 35, column: 9, scope: !150)
!159 = !DILocation(line: 35, column: 15, scope: !150)
!160 = !DILocation(line: 34, column: 28, scope: !150)
!161 = !DILocation(line: 34, column: 3, scope: !150)
!162 = distinct !{!162, !153, !163, !46}
!163 = !DILocation(line: 35, column: 20, scope: !146)
!164 = !DILocation(line: 36, column: 1, scope: !137)
!165 = distinct !DISubprogram(name: "far", scope: !1, file: !1, line: 38, type: !166, scopeLine: 38, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !20)
!166 = !DISubroutineType(types: !167)
!167 = !{null, !140}
!168 = !DILocalVariable(name: "a", arg: 1, scope: !165, file: !1, line: 38, type: !140)
!169 = !DILocation(line: 38, column: 17, scope: !165)
!170 = !DILocalVariable(name: "i", scope: !171, file: !1, line: 39, type: !12)
!171 = distinct !DILexicalBlock(scope: !165, file: !1, line: 39, column: 3)
!172 = !DILocation(line: 39, column: 13, scope: !171)
!173 = !DILocation(line: 39, column: 8, scope: !171)
!174 = !DILocation(line: 39, column: 20, scope: !175)
!175 = distinct !DILexicalBlock(scope: !171, file: !1, line: 39, column: 3)
!176 = !DILocation(line: 39, column: 22, scope: !175)
!177 = !DILocation(line: 39, column: 3, scope: !171)
!178 = !DILocation(line: 40, column: 19, scope: !175)
!179 = !DILocation(line: 40, column: 21, scope: !175)
!180 = !DILocation(line: 40, column: 5, scope: !175)
!181 = !DILocation(line: 40, column: 7, scope: !175)
!182 = !DILocation(line: 40, column: 9, scope: !175)
!183 = !DILocation(line: 40, column: 17, scope: !175)
!184 = !DILocation(line: 39, column: 31, scope: !175)
!185 = !DILocation(line: 39, column: 3, scope: !175)
!186 = distinct !{!186, !177, !187, !46}
!187 = !DILocation(line: 40, column: 22, scope: !171)
!188 = !DILocation(line: 41, column: 1, scope: !165)
!189 = distinct !DISubprogram(name: "gather", scope: !1, file: !1, line: 43, type: !138, scopeLine: 43, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !20)
!190 = !DILocalVariable(name: "n", arg: 1, scope: !189, file: !1, line: 43, type: !12)
!191 = !DILocation(line: 43, column: 18, scope: !189)
!192 = !DILocalVariable(name: "a", arg: 2, scope: !189, file: !1, line: 43, type: !140)
!193 = !DILocation(line: 43, column: 28, scope: !189)
!194 = !DILocalVariable(name: "i", scope: !195, file: !1, line: 44, type: !12)
!195 = distinct !DILexicalBlock(scope: !189, file: !1, line: 44, column: 3)
!196 = !DILocation(line: 44, column: 13, scope: !195)
!197 = !DILocation(line: 44, column: 8, scope: !195)
!198 = !DILocation(line: 44, column: 20, scope: !199)
!199 = distinct !DILexicalBlock(scope: !195, file: !1, line: 44, column: 3)
!200 = !DILocation(line: 44, column: 22, scope: !199)
!201 = !DILocation(line: 44, column: 3, scope: !195)
!202 = !DILocation(line: 45, column: 12, scope: !199)
!203 = !DILocation(line: 45, column: 19, scope: !199)
!204 = !DILocation(line: 45, column: 17, scope: !199)
!205 = !DILocation(line: 45, column: 5, scope: !199)
!206 = !DILocation(line: 45, column: 7, scope: !199)
!207 = !DILocation(line: 45, column: 10, scope: !199)
!208 = !DILocation(line: 44, column: 29, scope: !199)
!209 = !DILocation(line: 44, column: 3, scope: !199)
!210 = distinct !{!210, !201, !211, !46}
!211 = !DILocation(line: 45, column: 23, scope: !195)
!212 = !DILocation(line: 46, column: 1, scope: !189)
!213 = distinct !DISubprogram(name: "counters", scope: !1, file: !1, line: 48, type: !214, scopeLine: 48, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !20)
!214 = !DISubroutineType(types: !215)
!215 = !{null, !12, !216}
!216 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !217, size: 64)
!217 = !DICompositeType(tag: DW_TAG_array_type, baseType: !17, elements: !97)
!218 = !DILocalVariable(name: "n", arg: 1, scope: !213, file: !1, line: 48, type: !12)
!219 = !DILocation(line: 48, column: 20, scope: !213)
!220 = !DILocalVariable(name: "a", arg: 2, scope: !213, file: !1, line: 48, type: !216)
!221 = !DILocation(line: 48, column: 29, scope: !213)
!222 = !DILocation(line: 48, column: 31, scope: !213)
!223 = !DILocation(line: 48, column: 34, scope: !213)
!224 = !DILocalVariable(name: "i", scope: !225, file: !1, line: 49, type: !12)
!225 = distinct !DILexicalBlock(scope: !213, file: !1, line: 49, column: 3)
!226 = !DILocation(line: 49, column: 13, scope: !225)
!227 = !DILocation(line: 49, column: 17, scope: !225)
!228 = !DILocation(line: 49, column: 19, scope: !225)
!229 = !DILocation(line: 49, column: 8, scope: !225)
!230 = !DILocation(line: 49, column: 24, scope: !231)
!231 = distinct !DILexicalBlock(scope: !225, file: !1, line: 49, column: 3)
!232 = !DILocation(line: 49, column: 26, scope: !231)
!233 = !DILocation(line: 49, column: 3, scope: !225)
!234 = !DILocalVariable(name: "j", scope: !235, file: !1, line: 50, type: !12)
!235 = distinct !DILexicalBlock(scope: !231, file: !1, line: 50, column: 5)
!236 = !DILocation(line: 50, column: 15, scope: !235)
!237 = !DILocation(line: 50, column: 19, scope: !235)
!238 = !DILocation(line: 50, column: 21, scope: !235)
!239 = !DILocation(line: 50, column: 10, scope: !235)
!240 = !DILocation(line: 50, column: 26, scope: !241)
!241 = distinct !DILexicalBlock(scope: !235, file: !1, line: 50, column: 5)
!242 = !DILocation(line: 50, column: 30, scope: !241)
!243 = !DILocation(line: 50, column: 28, scope: !241)
!244 = !DILocation(line: 50, column: 5, scope: !235)
!245 = !DILocation(line: 51, column: 7, scope: !241)
!246 = !DILocation(line: 51, column: 9, scope: !241)
!247 = !DILocation(line: 51, column: 12, scope: !241)
!248 = !DILocation(line: 51, column: 15, scope: !241)
!249 = !DILocation(line: 50, column: 35, scope: !241)
!250 = !DILocation(line: 50, column: 5, scope: !241)
!251 = distinct !{!251, !244, !252, !46}
!252 = !DILocation(line: 51, column: 17, scope: !235)
!253 = !DILocation(line: 49, column: 33, scope: !231)
!254 = !DILocation(line: 49, column: 3, scope: !231)
!255 = distinct !{!255, !233, !256, !46}
!256 = !DILocation(line: 51, column: 17, scope: !225)
!257 = !DILocation(line: 52, column: 1, scope: !213)
!258 = distinct !DISubprogram(name: "recall", scope: !1, file: !1, line: 54, type: !138, scopeLine: 54, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !20)
!259 = !DILocalVariable(name: "n", arg: 1, scope: !258, file: !1, line: 54, type: !12)
!260 = !DILocation(line: 54, column: 18, scope: !258)
!261 = !DILocalVariable(name: "a", arg: 2, scope: !258, file: !1, line: 54, type: !140)
!262 = !DILocation(line: 54, column: 28, scope: !258)
!263 = !DILocalVariable(name: "i", scope: !264, file: !1, line: 55, type: !12)
!264 = distinct !DILexicalBlock(scope: !258, file: !1, line: 55, column: 3)
!265 = !DILocation(line: 55, column: 13, scope: !264)
!266 = !DILocation(line: 55, column: 8, scope: !264)
!267 = !DILocation(line: 55, column: 20, scope: !268)
!268 = distinct !DILexicalBlock(scope: !264, file: !1, line: 55, column: 3)
!269 = !DILocation(line: 55, column: 24, scope: !268)
!270 = !DILocation(line: 55, column: 22, scope: !268)
!271 = !DILocation(line: 55, column: 3, scope: !264)
!272 = !DILocation(line: 56, column: 5, scope: !268)
!273 = !DILocation(line: 56, column: 7, scope: !268)
!274 = !DILocation(line: 56, column: 10, scope: !268)
!275 = !DILocation(line: 55, column: 28, scope: !268)
!276 = !DILocation(line: 55, column: 3, scope: !268)
!277 = distinct !{!277, !271, !278, !46}
!278 = !DILocation(line: 56, column: 12, scope: !264)
!279 = !DILocation(line: 57, column: 1, scope: !258)
!280 = distinct !DISubprogram(name: "mixed", scope: !1, file: !1, line: 59, type: !214, scopeLine: 59, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !20)
!281 = !DILocalVariable(name: "n", arg: 1, scope: !280, file: !1, line: 59, type: !12)
!282 = !DILocation(line: 59, column: 17, scope: !280)
!283 = !DILocalVariable(name: "a", arg: 2, scope: !280, file: !1, line: 59, type: !216)
!284 = !DILocation(line: 59, column: 26, scope: !280)
!285 = !DILocation(line: 59, column: 28, scope: !280)
!286 = !DILocation(line: 59, column: 31, scope: !280)
!287 = !DILocalVariable(name: "t", scope: !288, file: !1, line: 60, type: !12)
!288 = distinct !DILexicalBlock(scope: !280, file: !1, line: 60, column: 3)
!289 = !DILocation(line: 60, column: 13, scope: !288)
!290 = !DILocation(line: 60, column: 8, scope: !288)
!291 = !DILocation(line: 60, column: 20, scope: !292)
!292 = distinct !DILexicalBlock(scope: !288, file: !1, line: 60, column: 3)
!293 = !DILocation(line: 60, column: 24, scope: !292)
!294 = !DILocation(line: 60, column: 22, scope: !292)
!295 = !DILocation(line: 60, column: 3, scope: !288)
!296 = !DILocalVariable(name: "i", scope: !297, file: !1, line: 61, type: !12)
!297 = distinct !DILexicalBlock(scope: !292, file: !1, line: 61, column: 5)
!298 = !DILocation(line: 61, column: 15, scope: !297)
!299 = !DILocation(line: 61, column: 10, scope: !297)
!300 = !DILocation(line: 61, column: 22, scope: !301)
!301 = distinct !DILexicalBlock(scope: !297, file: !1, line: 61, column: 5)
!302 = !DILocation(line: 61, column: 26, scope: !301)
!303 = !DILocation(line: 61, column: 24, scope: !301)
!304 = !DILocation(line: 61, column: 5, scope: !297)
!305 = !DILocation(line: 62, column: 13, scope: !306)
!306 = distinct !DILexicalBlock(scope: !301, file: !1, line: 61, column: 34)
!307 = !DILocation(line: 62, column: 7, scope: !306)
!308 = !DILocalVariable(name: "j", scope: !309, file: !1, line: 63, type: !12)
!309 = distinct !DILexicalBlock(scope: !306, file: !1, line: 63, column: 7)
!310 = !DILocation(line: 63, column: 17, scope: !309)
!311 = !DILocation(line: 63, column: 12, scope: !309)
!312 = !DILocation(line: 63, column: 24, scope: !313)
!313 = distinct !DILexicalBlock(scope: !309, file: !1, line: 63, column: 7)
!314 = !DILocation(line: 63, column: 28, scope: !313)
!315 = !DILocation(line: 63, column: 26, scope: !313)
!316 = !DILocation(line: 63, column: 7, scope: !309)
!317 = !DILocation(line: 64, column: 9, scope: !313)
!318 = !DILocation(line: 64, column: 11, scope: !313)
!319 = !DILocation(line: 64, column: 14, scope: !313)
!320 = !DILocation(line: 64, column: 17, scope: !313)
!321 = !DILocation(line: 63, column: 32, scope: !313)
!322 = !DILocation(line: 63, column: 7, scope: !313)
!323 = distinct !{!323, !316, !324, !46}
!324 = !DILocation(line: 64, column: 19, scope: !309)
!325 = !DILocation(line: 65, column: 5, scope: !306)
!326 = !DILocation(line: 61, column: 30, scope: !301)
!327 = !DILocation(line: 61, column: 5, scope: !301)
!328 = distinct !{!328, !304, !329, !46}
!329 = !DILocation(line: 65, column: 5, scope: !297)
!330 = !DILocation(line: 60, column: 28, scope: !292)
!331 = !DILocation(line: 60, column: 3, scope: !292)
!332 = distinct !{!332, !295, !333, !46}
!333 = !DILocation(line: 65, column: 5, scope: !288)
!334 = !DILocation(line: 66, column: 1, scope: !280)
!335 = distinct !DISubprogram(name: "lengthy", scope: !1, file: !1, line: 68, type: !138, scopeLine: 68, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !20)
!336 = !DILocalVariable(name: "n", arg: 1, scope: !335, file: !1, line: 68, type: !12)
!337 = !DILocation(line: 68, column: 19, scope: !335)
!338 = !DILocalVariable(name: "a", arg: 2, scope: !335, file: !1, line: 68, type: !140)
!339 = !DILocation(line: 68, column: 29, scope: !335)
!340 = !DILocalVariable(name: "t", scope: !341, file: !1, line: 69, type: !12)
!341 = distinct !DILexicalBlock(scope: !335, file: !1, line: 69, column: 3)
!342 = !DILocation(line: 69, column: 13, scope: !341)
!343 = !DILocation(line: 69, column: 8, scope: !341)
!344 = !DILocation(line: 69, column: 20, scope: !345)
!345 = distinct !DILexicalBlock(scope: !341, file: !1, line: 69, column: 3)
!346 = !DILocation(line: 69, column: 24, scope: !345)
!347 = !DILocation(line: 69, column: 22, scope: !345)
!348 = !DILocation(line: 69, column: 3, scope: !341)
!349 = !DILocalVariable(name: "i", scope: !350, file: !1, line: 134, type: !12)
!350 = distinct !DILexicalBlock(scope: !351, file: !1, line: 134, column: 5)
!351 = distinct !DILexicalBlock(scope: !345, file: !1, line: 69, column: 32)
!352 = !DILocation(line: 134, column: 15, scope: !350)
!353 = !DILocation(line: 134, column: 10, scope: !350)
!354 = !DILocation(line: 134, column: 22, scope: !355)
!355 = distinct !DILexicalBlock(scope: !350, file: !1, line: 134, column: 5)
!356 = !DILocation(line: 134, column: 26, scope: !355)
!357 = !DILocation(line: 134, column: 24, scope: !355)
!358 = !DILocation(line: 134, column: 5, scope: !350)
!359 = !DILocation(line: 135, column: 7, scope: !360)
!360 = distinct !DILexicalBlock(scope: !355, file: !1, line: 134, column: 34)
!361 = !DILocation(line: 135, column: 9, scope: !360)
!362 = !DILocation(line: 135, column: 12, scope: !360)
!363 = !DILocation(line: 176, column: 13, scope: !360)
!364 = !DILocation(line: 176, column: 7, scope: !360)
!365 = !DILocation(line: 177, column: 7, scope: !360)
!366 = !DILocation(line: 177, column: 9, scope: !360)
!367 = !DILocation(line: 177, column: 12, scope: !360)
!368 = !DILocation(line: 178, column: 5, scope: !360)
!369 = !DILocation(line: 134, column: 30, scope: !355)
!370 = !DILocation(line: 134, column: 5, scope: !355)
!371 = distinct !{!371, !358, !372, !46}
!372 = !DILocation(line: 178, column: 5, scope: !350)
!373 = !DILocation(line: 179, column: 3, scope: !351)
!374 = !DILocation(line: 69, column: 28, scope: !345)
!375 = !DILocation(line: 69, column: 3, scope: !345)
!376 = distinct !{!376, !348, !377, !46}
!377 = !DILocation(line: 179, column: 3, scope: !341)
!378 = !DILocation(line: 180, column: 1, scope: !335)
