; ModuleID = 'variables.c'
source_filename = "variables.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@b = dso_local global [64 x i32] zeroinitializer, align 16, !dbg !0
@a = dso_local global [64 x i32] zeroinitializer, align 16, !dbg !5
@square = dso_local global [96 x [96 x i32]] zeroinitializer, align 16, !dbg !11

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @last_counter(i32 noundef %n) #0 !dbg !23 {
entry:
  %n.addr = alloca i32, align 4
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !27, !DIExpression(), !28)
    #dbg_declare(ptr %t, !29, !DIExpression(), !30)
  store i32 -1, ptr %t, align 4, !dbg !30
    #dbg_declare(ptr %i, !31, !DIExpression(), !33)
  store i32 0, ptr %i, align 4, !dbg !33
  br label %for.cond, !dbg !34

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !35
  %1 = load i32, ptr %n.addr, align 4, !dbg !37
  %cmp = icmp slt i32 %0, %1, !dbg !38
  br i1 %cmp, label %for.body, label %for.end, !dbg !39

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !40
  store i32 %2, ptr %t, align 4, !dbg !41
  br label %for.inc, !dbg !42

for.inc:                                          ; preds = %for.body
  %3 = load i32, ptr %i, align 4, !dbg !43
  %inc = add nsw i32 %3, 1, !dbg !43
  store i32 %inc, ptr %i, align 4, !dbg !43
  br label %for.cond, !dbg !44, !llvm.loop !45

for.end:                                          ; preds = %for.cond
  %4 = load i32, ptr %t, align 4, !dbg !48
  ret i32 %4, !dbg !49
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @set_late(i32 noundef %n) #0 !dbg !50 {
entry:
  %n.addr = alloca i32, align 4
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !53, !DIExpression(), !54)
    #dbg_declare(ptr %t, !55, !DIExpression(), !56)
    #dbg_declare(ptr %i, !57, !DIExpression(), !59)
  store i32 0, ptr %i, align 4, !dbg !59
  br label %for.cond, !dbg !60

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !61
  %1 = load i32, ptr %n.addr, align 4, !dbg !63
  %cmp = icmp slt i32 %0, %1, !dbg !64
  br i1 %cmp, label %for.body, label %for.end, !dbg !65

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !66
  %cmp1 = icmp sgt i32 %2, 0, !dbg !69
  br i1 %cmp1, label %if.then, label %if.end, !dbg !69

if.then:                                          ; preds = %for.body
  %3 = load i32, ptr %t, align 4, !dbg !70
  %4 = load i32, ptr %i, align 4, !dbg !71
  %idxprom = sext i32 %4 to i64, !dbg !72
  %arrayidx = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom, !dbg !72
  store i32 %3, ptr %arrayidx, align 4, !dbg !73
  br label %if.end, !dbg !72

if.end:                                           ; preds = %if.then, %for.body
  %5 = load i32, ptr %n.addr, align 4, !dbg !74
  store i32 %5, ptr %t, align 4, !dbg !75
  br label %for.inc, !dbg !76

for.inc:                                          ; preds = %if.end
  %6 = load i32, ptr %i, align 4, !dbg !77
  %inc = add nsw i32 %6, 1, !dbg !77
  store i32 %inc, ptr %i, align 4, !dbg !77
  br label %for.cond, !dbg !78, !llvm.loop !79

for.end:                                          ; preds = %for.cond
  ret void, !dbg !81
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @all_positive(i32 noundef %n) #0 !dbg !82 {
entry:
  %n.addr = alloca i32, align 4
  %ok = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !83, !DIExpression(), !84)
    #dbg_declare(ptr %ok, !85, !DIExpression(), !86)
  store i32 1, ptr %ok, align 4, !dbg !86
    #dbg_declare(ptr %i, !87, !DIExpression(), !89)
  store i32 0, ptr %i, align 4, !dbg !89
  br label %for.cond, !dbg !90

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !91
  %1 = load i32, ptr %n.addr, align 4, !dbg !93
  %cmp = icmp slt i32 %0, %1, !dbg !94
  br i1 %cmp, label %for.body, label %for.end, !dbg !95

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %ok, align 4, !dbg !96
  %tobool = icmp ne i32 %2, 0, !dbg !96
  br i1 %tobool, label %land.rhs, label %land.end, !dbg !97

land.rhs:                                         ; preds = %for.body
  %3 = load i32, ptr %i, align 4, !dbg !98
  %idxprom = sext i32 %3 to i64, !dbg !99
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !99
  %4 = load i32, ptr %arrayidx, align 4, !dbg !99
  %cmp1 = icmp sgt i32 %4, 0, !dbg !100
  br label %land.end

land.end:                                         ; preds = %land.rhs, %for.body
  %5 = phi i1 [ false, %for.body ], [ %cmp1, %land.rhs ], !dbg !101
  %land.ext = zext i1 %5 to i32, !dbg !97
  store i32 %land.ext, ptr %ok, align 4, !dbg !102
  br label %for.inc, !dbg !103

for.inc:                                          ; preds = %land.end
  %6 = load i32, ptr %i, align 4, !dbg !104
  %inc = add nsw i32 %6, 1, !dbg !104
  store i32 %inc, ptr %i, align 4, !dbg !104
  br label %for.cond, !dbg !105, !llvm.loop !106

for.end:                                          ; preds = %for.cond
  %7 = load i32, ptr %ok, align 4, !dbg !108
  ret i32 %7, !dbg !109
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local zeroext i1 @any_negative(i32 noundef %n) #0 !dbg !110 {
entry:
  %n.addr = alloca i32, align 4
  %any = alloca i8, align 1
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !114, !DIExpression(), !115)
    #dbg_declare(ptr %any, !116, !DIExpression(), !117)
  store i8 0, ptr %any, align 1, !dbg !117
    #dbg_declare(ptr %i, !118, !DIExpression(), !120)
  store i32 0, ptr %i, align 4, !dbg !120
  br label %for.cond, !dbg !121

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !122
  %1 = load i32, ptr %n.addr, align 4, !dbg !124
  %cmp = icmp slt i32 %0, %1, !dbg !125
  br i1 %cmp, label %for.body, label %for.end, !dbg !126

for.body:                                         ; preds = %for.cond
  %2 = load i8, ptr %any, align 1, !dbg !127
  %loadedv = trunc i8 %2 to i1, !dbg !127
  br i1 %loadedv, label %lor.end, label %lor.rhs, !dbg !128

lor.rhs:                                          ; preds = %for.body
  %3 = load i32, ptr %i, align 4, !dbg !129
  %idxprom = sext i32 %3 to i64, !dbg !130
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !130
  %4 = load i32, ptr %arrayidx, align 4, !dbg !130
  %cmp1 = icmp slt i32 %4, 0, !dbg !131
  br label %lor.end, !dbg !128

lor.end:                                          ; preds = %lor.rhs, %for.body
  %5 = phi i1 [ true, %for.body ], [ %cmp1, %lor.rhs ]
  %storedv = zext i1 %5 to i8, !dbg !132
  store i8 %storedv, ptr %any, align 1, !dbg !132
  br label %for.inc, !dbg !133

for.inc:                                          ; preds = %lor.end
  %6 = load i32, ptr %i, align 4, !dbg !134
  %inc = add nsw i32 %6, 1, !dbg !134
  store i32 %inc, ptr %i, align 4, !dbg !134
  br label %for.cond, !dbg !135, !llvm.loop !136

for.end:                                          ; preds = %for.cond
  %7 = load i8, ptr %any, align 1, !dbg !138
  %loadedv2 = trunc i8 %7 to i1, !dbg !138
  ret i1 %loadedv2, !dbg !139
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @so_far(i32 noundef %n) #0 !dbg !140 {
entry:
  %n.addr = alloca i32, align 4
  %ok = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !141, !DIExpression(), !142)
    #dbg_declare(ptr %ok, !143, !DIExpression(), !144)
  store i32 1, ptr %ok, align 4, !dbg !144
    #dbg_declare(ptr %i, !145, !DIExpression(), !147)
  store i32 0, ptr %i, align 4, !dbg !147
  br label %for.cond, !dbg !148

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !149
  %1 = load i32, ptr %n.addr, align 4, !dbg !151
  %cmp = icmp slt i32 %0, %1, !dbg !152
  br i1 %cmp, label %for.body, label %for.end, !dbg !153

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %ok, align 4, !dbg !154
  %tobool = icmp ne i32 %2, 0, !dbg !154
  br i1 %tobool, label %land.rhs, label %land.end, !dbg !155

land.rhs:                                         ; preds = %for.body
  %3 = load i32, ptr %i, align 4, !dbg !156
  %idxprom = sext i32 %3 to i64, !dbg !157
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !157
  %4 = load i32, ptr %arrayidx, align 4, !dbg !157
  %cmp1 = icmp sgt i32 %4, 0, !dbg !158
  br label %land.end

land.end:                                         ; preds = %land.rhs, %for.body
  %5 = phi i1 [ false, %for.body ], [ %cmp1, %land.rhs ], !dbg !159
  %land.ext = zext i1 %5 to i32, !dbg !155
  store i32 %land.ext, ptr %ok, align 4, !dbg !160
  %6 = load i32, ptr %i, align 4, !dbg !161
  %idxprom2 = sext i32 %6 to i64, !dbg !162
  %arrayidx3 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom2, !dbg !162
  store i32 %land.ext, ptr %arrayidx3, align 4, !dbg !163
  br label %for.inc, !dbg !162

for.inc:                                          ; preds = %land.end
  %7 = load i32, ptr %i, align 4, !dbg !164
  %inc = add nsw i32 %7, 1, !dbg !164
  store i32 %inc, ptr %i, align 4, !dbg !164
  br label %for.cond, !dbg !165, !llvm.loop !166

for.end:                                          ; preds = %for.cond
  ret void, !dbg !168
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @declared_inside(i32 noundef %n) #0 !dbg !169 {
entry:
  %n.addr = alloca i32, align 4
  %i = alloca i32, align 4
  %t = alloca [8 x i32], align 16
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !170, !DIExpression(), !171)
    #dbg_declare(ptr %i, !172, !DIExpression(), !174)
  store i32 0, ptr %i, align 4, !dbg !174
  br label %for.cond, !dbg !175

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !176
  %1 = load i32, ptr %n.addr, align 4, !dbg !178
  %cmp = icmp slt i32 %0, %1, !dbg !179
  br i1 %cmp, label %for.body, label %for.end, !dbg !180

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %t, !181, !DIExpression(), !186)
  %2 = load i32, ptr %i, align 4, !dbg !187
  %3 = load i32, ptr %i, align 4, !dbg !188
  %idxprom = sext i32 %3 to i64, !dbg !189
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !189
  %4 = load i32, ptr %arrayidx, align 4, !dbg !189
  %and = and i32 %4, 7, !dbg !190
  %idxprom1 = sext i32 %and to i64, !dbg !191
  %arrayidx2 = getelementptr inbounds [8 x i32], ptr %t, i64 0, i64 %idxprom1, !dbg !191
  store i32 %2, ptr %arrayidx2, align 4, !dbg !192
  %5 = load i32, ptr %i, align 4, !dbg !193
  %idxprom3 = sext i32 %5 to i64, !dbg !194
  %arrayidx4 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom3, !dbg !194
  %6 = load i32, ptr %arrayidx4, align 4, !dbg !194
  %and5 = and i32 %6, 7, !dbg !195
  %idxprom6 = sext i32 %and5 to i64, !dbg !196
  %arrayidx7 = getelementptr inbounds [8 x i32], ptr %t, i64 0, i64 %idxprom6, !dbg !196
  %7 = load i32, ptr %arrayidx7, align 4, !dbg !196
  %8 = load i32, ptr %i, align 4, !dbg !197
  %idxprom8 = sext i32 %8 to i64, !dbg !198
  %arrayidx9 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom8, !dbg !198
  store i32 %7, ptr %arrayidx9, align 4, !dbg !199
  br label %for.inc, !dbg !200

for.inc:                                          ; preds = %for.body
  %9 = load i32, ptr %i, align 4, !dbg !201
  %inc = add nsw i32 %9, 1, !dbg !201
  store i32 %inc, ptr %i, align 4, !dbg !201
  br label %for.cond, !dbg !202, !llvm.loop !203

for.end:                                          ; preds = %for.cond
  ret void, !dbg !205
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @declared_outside(i32 noundef %n) #0 !dbg !206 {
entry:
  %n.addr = alloca i32, align 4
  %t = alloca [8 x i32], align 16
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !207, !DIExpression(), !208)
    #dbg_declare(ptr %t, !209, !DIExpression(), !210)
  call void @llvm.memset.p0.i64(ptr align 16 %t, i8 0, i64 32, i1 false), !dbg !210
    #dbg_declare(ptr %i, !211, !DIExpression(), !213)
  store i32 0, ptr %i, align 4, !dbg !213
  br label %for.cond, !dbg !214

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !215
  %1 = load i32, ptr %n.addr, align 4, !dbg !217
  %cmp = icmp slt i32 %0, %1, !dbg !218
  br i1 %cmp, label %for.body, label %for.end, !dbg !219

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !220
  %3 = load i32, ptr %i, align 4, !dbg !222
  %idxprom = sext i32 %3 to i64, !dbg !223
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !223
  %4 = load i32, ptr %arrayidx, align 4, !dbg !223
  %and = and i32 %4, 7, !dbg !224
  %idxprom1 = sext i32 %and to i64, !dbg !225
  %arrayidx2 = getelementptr inbounds [8 x i32], ptr %t, i64 0, i64 %idxprom1, !dbg !225
  store i32 %2, ptr %arrayidx2, align 4, !dbg !226
  %arrayidx3 = getelementptr inbounds [8 x i32], ptr %t, i64 0, i64 3, !dbg !227
  %5 = load i32, ptr %arrayidx3, align 4, !dbg !227
  %6 = load i32, ptr %i, align 4, !dbg !228
  %idxprom4 = sext i32 %6 to i64, !dbg !229
  %arrayidx5 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom4, !dbg !229
  store i32 %5, ptr %arrayidx5, align 4, !dbg !230
  br label %for.inc, !dbg !231

for.inc:                                          ; preds = %for.body
  %7 = load i32, ptr %i, align 4, !dbg !232
  %inc = add nsw i32 %7, 1, !dbg !232
  store i32 %inc, ptr %i, align 4, !dbg !232
  br label %for.cond, !dbg !233, !llvm.loop !234

for.end:                                          ; preds = %for.cond
  ret void, !dbg !236
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @reads_errno(i32 noundef %n, ptr noalias noundef %x) #0 !dbg !237 {
entry:
  %n.addr = alloca i32, align 4
  %x.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !243, !DIExpression(), !244)
  store ptr %x, ptr %x.addr, align 8
    #dbg_declare(ptr %x.addr, !245, !DIExpression(), !246)
    #dbg_declare(ptr %i, !247, !DIExpression(), !249)
  store i32 0, ptr %i, align 4, !dbg !249
  br label %for.cond, !dbg !250

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !251
  %1 = load i32, ptr %n.addr, align 4, !dbg !253
  %cmp = icmp slt i32 %0, %1, !dbg !254
  br i1 %cmp, label %for.body, label %for.end, !dbg !255

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %x.addr, align 8, !dbg !256
  %3 = load i32, ptr %i, align 4, !dbg !257
  %idxprom = sext i32 %3 to i64, !dbg !256
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %idxprom, !dbg !256
  %4 = load double, ptr %arrayidx, align 8, !dbg !256
  %call = call double @log(double noundef %4) #4, !dbg !258
  %5 = load ptr, ptr %x.addr, align 8, !dbg !259
  %6 = load i32, ptr %i, align 4, !dbg !260
  %idxprom1 = sext i32 %6 to i64, !dbg !259
  %arrayidx2 = getelementptr inbounds double, ptr %5, i64 %idxprom1, !dbg !259
  store double %call, ptr %arrayidx2, align 8, !dbg !261
  %call3 = call ptr @__errno_location() #5, !dbg !262
  %7 = load i32, ptr %call3, align 4, !dbg !262
  %8 = load i32, ptr %i, align 4, !dbg !263
  %idxprom4 = sext i32 %8 to i64, !dbg !264
  %arrayidx5 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom4, !dbg !264
  store i32 %7, ptr %arrayidx5, align 4, !dbg !265
  br label %for.inc, !dbg !259

for.inc:                                          ; preds = %for.body
  %9 = load i32, ptr %i, align 4, !dbg !266
  %inc = add nsw i32 %9, 1, !dbg !266
  store i32 %inc, ptr %i, align 4, !dbg !266
  br label %for.cond, !dbg !267, !llvm.loop !268

for.end:                                          ; preds = %for.cond
  ret void, !dbg !270
}

; Function Attrs: nounwind
declare double @log(double noundef) #2

; Function Attrs: nounwind willreturn memory(none)
declare ptr @__errno_location() #3

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @next_door(i32 noundef %n, ptr noundef %p, ptr noundef %q) #0 !dbg !271 {
entry:
  %n.addr = alloca i32, align 4
  %p.addr = alloca ptr, align 8
  %q.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !275, !DIExpression(), !276)
  store ptr %p, ptr %p.addr, align 8
    #dbg_declare(ptr %p.addr, !277, !DIExpression(), !278)
  store ptr %q, ptr %q.addr, align 8
    #dbg_declare(ptr %q.addr, !279, !DIExpression(), !280)
  %0 = load ptr, ptr %q.addr, align 8, !dbg !281
  %1 = load ptr, ptr %p.addr, align 8, !dbg !283
  %add.ptr = getelementptr inbounds i32, ptr %1, i64 1, !dbg !284
  %cmp = icmp eq ptr %0, %add.ptr, !dbg !285
  br i1 %cmp, label %if.then, label %if.end, !dbg !285

if.then:                                          ; preds = %entry
    #dbg_declare(ptr %i, !286, !DIExpression(), !288)
  store i32 0, ptr %i, align 4, !dbg !288
  br label %for.cond, !dbg !289

for.cond:                                         ; preds = %for.inc, %if.then
  %2 = load i32, ptr %i, align 4, !dbg !290
  %3 = load i32, ptr %n.addr, align 4, !dbg !292
  %cmp1 = icmp slt i32 %2, %3, !dbg !293
  br i1 %cmp1, label %for.body, label %for.end, !dbg !294

for.body:                                         ; preds = %for.cond
  %4 = load ptr, ptr %q.addr, align 8, !dbg !295
  %5 = load i32, ptr %i, align 4, !dbg !296
  %idxprom = sext i32 %5 to i64, !dbg !295
  %arrayidx = getelementptr inbounds i32, ptr %4, i64 %idxprom, !dbg !295
  %6 = load i32, ptr %arrayidx, align 4, !dbg !295
  %7 = load ptr, ptr %p.addr, align 8, !dbg !297
  %8 = load i32, ptr %i, align 4, !dbg !298
  %idxprom2 = sext i32 %8 to i64, !dbg !297
  %arrayidx3 = getelementptr inbounds i32, ptr %7, i64 %idxprom2, !dbg !297
  store i32 %6, ptr %arrayidx3, align 4, !dbg !299
  br label %for.inc, !dbg !297

for.inc:                                          ; preds = %for.body
  %9 = load i32, ptr %i, align 4, !dbg !300
  %inc = add nsw i32 %9, 1, !dbg !300
  store i32 %inc, ptr %i, align 4, !dbg !300
  br label %for.cond, !dbg !301, !llvm.loop !302

for.end:                                          ; preds = %for.cond
  br label %if.end, !dbg !303

if.end:                                           ; preds = %for.end, %entry
  ret void, !dbg !304
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @moved_there(i32 noundef %n, ptr noundef %p, ptr noundef %q) #0 !dbg !305 {
entry:
  %n.addr = alloca i32, align 4
  %p.addr = alloca ptr, align 8
  %q.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !306, !DIExpression(), !307)
  store ptr %p, ptr %p.addr, align 8
    #dbg_declare(ptr %p.addr, !308, !DIExpression(), !309)
  store ptr %q, ptr %q.addr, align 8
    #dbg_declare(ptr %q.addr, !310, !DIExpression(), !311)
  %0 = load ptr, ptr %p.addr, align 8, !dbg !312
  %1 = load ptr, ptr %q.addr, align 8, !dbg !313
  %sub.ptr.lhs.cast = ptrtoint ptr %0 to i64, !dbg !314
  %sub.ptr.rhs.cast = ptrtoint ptr %1 to i64, !dbg !314
  %sub.ptr.sub = sub i64 %sub.ptr.lhs.cast, %sub.ptr.rhs.cast, !dbg !314
  %sub.ptr.div = sdiv exact i64 %sub.ptr.sub, 4, !dbg !314
  %add = add nsw i64 %sub.ptr.div, 1, !dbg !315
  %2 = load ptr, ptr %q.addr, align 8, !dbg !316
  %add.ptr = getelementptr inbounds i32, ptr %2, i64 %add, !dbg !316
  store ptr %add.ptr, ptr %q.addr, align 8, !dbg !316
    #dbg_declare(ptr %i, !317, !DIExpression(), !319)
  store i32 0, ptr %i, align 4, !dbg !319
  br label %for.cond, !dbg !320

for.cond:                                         ; preds = %for.inc, %entry
  %3 = load i32, ptr %i, align 4, !dbg !321
  %4 = load i32, ptr %n.addr, align 4, !dbg !323
  %cmp = icmp slt i32 %3, %4, !dbg !324
  br i1 %cmp, label %for.body, label %for.end, !dbg !325

for.body:                                         ; preds = %for.cond
  %5 = load ptr, ptr %q.addr, align 8, !dbg !326
  %6 = load i32, ptr %i, align 4, !dbg !327
  %idxprom = sext i32 %6 to i64, !dbg !326
  %arrayidx = getelementptr inbounds i32, ptr %5, i64 %idxprom, !dbg !326
  %7 = load i32, ptr %arrayidx, align 4, !dbg !326
  %8 = load ptr, ptr %p.addr, align 8, !dbg !328
  %9 = load i32, ptr %i, align 4, !dbg !329
  %idxprom1 = sext i32 %9 to i64, !dbg !328
  %arrayidx2 = getelementptr inbounds i32, ptr %8, i64 %idxprom1, !dbg !328
  store i32 %7, ptr %arrayidx2, align 4, !dbg !330
  br label %for.inc, !dbg !328

for.inc:                                          ; preds = %for.body
  %10 = load i32, ptr %i, align 4, !dbg !331
  %inc = add nsw i32 %10, 1, !dbg !331
  store i32 %inc, ptr %i, align 4, !dbg !331
  br label %for.cond, !dbg !332, !llvm.loop !333

for.end:                                          ; preds = %for.cond
  ret void, !dbg !335
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @set_twice(i32 noundef %n) #0 !dbg !336 {
entry:
  %n.addr = alloca i32, align 4
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !337, !DIExpression(), !338)
    #dbg_declare(ptr %t, !339, !DIExpression(), !340)
  store i32 0, ptr %t, align 4, !dbg !340
    #dbg_declare(ptr %i, !341, !DIExpression(), !343)
  store i32 0, ptr %i, align 4, !dbg !343
  br label %for.cond, !dbg !344

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !345
  %1 = load i32, ptr %n.addr, align 4, !dbg !347
  %cmp = icmp slt i32 %0, %1, !dbg !348
  br i1 %cmp, label %for.body, label %for.end, !dbg !349

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !350
  %cmp1 = icmp slt i32 %2, 3, !dbg !353
  br i1 %cmp1, label %if.then, label %if.end, !dbg !353

if.then:                                          ; preds = %for.body
  %3 = load i32, ptr %i, align 4, !dbg !354
  %idxprom = sext i32 %3 to i64, !dbg !355
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !355
  %4 = load i32, ptr %arrayidx, align 4, !dbg !355
  store i32 %4, ptr %t, align 4, !dbg !356
  br label %if.end, !dbg !357

if.end:                                           ; preds = %if.then, %for.body
  %5 = load i32, ptr %i, align 4, !dbg !358
  %cmp2 = icmp eq i32 %5, 5, !dbg !360
  br i1 %cmp2, label %if.then3, label %if.end4, !dbg !360

if.then3:                                         ; preds = %if.end
  %6 = load i32, ptr %t, align 4, !dbg !361
  store i32 %6, ptr @b, align 16, !dbg !362
  br label %if.end4, !dbg !363

if.end4:                                          ; preds = %if.then3, %if.end
  br label %for.inc, !dbg !364

for.inc:                                          ; preds = %if.end4
  %7 = load i32, ptr %i, align 4, !dbg !365
  %inc = add nsw i32 %7, 1, !dbg !365
  store i32 %inc, ptr %i, align 4, !dbg !365
  br label %for.cond, !dbg !366, !llvm.loop !367

for.end:                                          ; preds = %for.cond
  ret void, !dbg !369
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @four_arrays(i32 noundef %n, ptr noundef %p, ptr noundef %q, ptr noundef %x, ptr noundef %y) #0 !dbg !370 {
entry:
  %n.addr = alloca i32, align 4
  %p.addr = alloca ptr, align 8
  %q.addr = alloca ptr, align 8
  %x.addr = alloca ptr, align 8
  %y.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !373, !DIExpression(), !374)
  store ptr %p, ptr %p.addr, align 8
    #dbg_declare(ptr %p.addr, !375, !DIExpression(), !376)
  store ptr %q, ptr %q.addr, align 8
    #dbg_declare(ptr %q.addr, !377, !DIExpression(), !378)
  store ptr %x, ptr %x.addr, align 8
    #dbg_declare(ptr %x.addr, !379, !DIExpression(), !380)
  store ptr %y, ptr %y.addr, align 8
    #dbg_declare(ptr %y.addr, !381, !DIExpression(), !382)
    #dbg_declare(ptr %i, !383, !DIExpression(), !385)
  store i32 0, ptr %i, align 4, !dbg !385
  br label %for.cond, !dbg !386

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !387
  %1 = load i32, ptr %n.addr, align 4, !dbg !389
  %cmp = icmp slt i32 %0, %1, !dbg !390
  br i1 %cmp, label %for.body, label %for.end, !dbg !391

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %x.addr, align 8, !dbg !392
  %3 = load i32, ptr %i, align 4, !dbg !393
  %idxprom = sext i32 %3 to i64, !dbg !392
  %arrayidx = getelementptr inbounds i32, ptr %2, i64 %idxprom, !dbg !392
  %4 = load i32, ptr %arrayidx, align 4, !dbg !392
  %5 = load ptr, ptr %p.addr, align 8, !dbg !394
  %6 = load i32, ptr %i, align 4, !dbg !395
  %idxprom1 = sext i32 %6 to i64, !dbg !394
  %arrayidx2 = getelementptr inbounds i32, ptr %5, i64 %idxprom1, !dbg !394
  store i32 %4, ptr %arrayidx2, align 4, !dbg !396
  %7 = load ptr, ptr %y.addr, align 8, !dbg !397
  %8 = load i32, ptr %i, align 4, !dbg !398
  %idxprom3 = sext i32 %8 to i64, !dbg !397
  %arrayidx4 = getelementptr inbounds i32, ptr %7, i64 %idxprom3, !dbg !397
  %9 = load i32, ptr %arrayidx4, align 4, !dbg !397
  %10 = load ptr, ptr %q.addr, align 8, !dbg !399
  %11 = load i32, ptr %i, align 4, !dbg !400
  %idxprom5 = sext i32 %11 to i64, !dbg !399
  %arrayidx6 = getelementptr inbounds i32, ptr %10, i64 %idxprom5, !dbg !399
  store i32 %9, ptr %arrayidx6, align 4, !dbg !401
  br label %for.inc, !dbg !394

for.inc:                                          ; preds = %for.body
  %12 = load i32, ptr %i, align 4, !dbg !402
  %inc = add nsw i32 %12, 1, !dbg !402
  store i32 %inc, ptr %i, align 4, !dbg !402
  br label %for.cond, !dbg !403, !llvm.loop !404

for.end:                                          ; preds = %for.cond
  ret void, !dbg !406
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @shifted(i32 noundef %n, i32 noundef %by) #0 !dbg !407 {
entry:
  %n.addr = alloca i32, align 4
  %by.addr = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !410, !DIExpression(), !411)
  store i32 %by, ptr %by.addr, align 4
    #dbg_declare(ptr %by.addr, !412, !DIExpression(), !413)
    #dbg_declare(ptr %i, !414, !DIExpression(), !416)
  store i32 0, ptr %i, align 4, !dbg !416
  br label %for.cond, !dbg !417

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !418
  %1 = load i32, ptr %n.addr, align 4, !dbg !420
  %cmp = icmp slt i32 %0, %1, !dbg !421
  br i1 %cmp, label %for.body, label %for.end, !dbg !422

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !423
  %3 = load i32, ptr %by.addr, align 4, !dbg !424
  %add = add nsw i32 %2, %3, !dbg !425
  %idxprom = sext i32 %add to i64, !dbg !426
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !426
  %4 = load i32, ptr %arrayidx, align 4, !dbg !426
  %5 = load i32, ptr %i, align 4, !dbg !427
  %idxprom1 = sext i32 %5 to i64, !dbg !428
  %arrayidx2 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom1, !dbg !428
  store i32 %4, ptr %arrayidx2, align 4, !dbg !429
  br label %for.inc, !dbg !428

for.inc:                                          ; preds = %for.body
  %6 = load i32, ptr %i, align 4, !dbg !430
  %inc = add nsw i32 %6, 1, !dbg !430
  store i32 %inc, ptr %i, align 4, !dbg !430
  br label %for.cond, !dbg !431, !llvm.loop !432

for.end:                                          ; preds = %for.cond
  ret void, !dbg !434
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @within_reach(i32 noundef %n, ptr noundef %p, ptr noundef %q) #0 !dbg !435 {
entry:
  %n.addr = alloca i32, align 4
  %p.addr = alloca ptr, align 8
  %q.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !436, !DIExpression(), !437)
  store ptr %p, ptr %p.addr, align 8
    #dbg_declare(ptr %p.addr, !438, !DIExpression(), !439)
  store ptr %q, ptr %q.addr, align 8
    #dbg_declare(ptr %q.addr, !440, !DIExpression(), !441)
  %0 = load ptr, ptr %q.addr, align 8, !dbg !442
  %1 = load ptr, ptr %p.addr, align 8, !dbg !444
  %cmp = icmp ugt ptr %0, %1, !dbg !445
  br i1 %cmp, label %land.lhs.true, label %if.end, !dbg !446

land.lhs.true:                                    ; preds = %entry
  %2 = load ptr, ptr %q.addr, align 8, !dbg !447
  %3 = load ptr, ptr %p.addr, align 8, !dbg !448
  %sub.ptr.lhs.cast = ptrtoint ptr %2 to i64, !dbg !449
  %sub.ptr.rhs.cast = ptrtoint ptr %3 to i64, !dbg !449
  %sub.ptr.sub = sub i64 %sub.ptr.lhs.cast, %sub.ptr.rhs.cast, !dbg !449
  %sub.ptr.div = sdiv exact i64 %sub.ptr.sub, 4, !dbg !449
  %4 = load i32, ptr %n.addr, align 4, !dbg !450
  %conv = sext i32 %4 to i64, !dbg !450
  %cmp1 = icmp slt i64 %sub.ptr.div, %conv, !dbg !451
  br i1 %cmp1, label %if.then, label %if.end, !dbg !446

if.then:                                          ; preds = %land.lhs.true
    #dbg_declare(ptr %i, !452, !DIExpression(), !454)
  store i32 0, ptr %i, align 4, !dbg !454
  br label %for.cond, !dbg !455

for.cond:                                         ; preds = %for.inc, %if.then
  %5 = load i32, ptr %i, align 4, !dbg !456
  %6 = load i32, ptr %n.addr, align 4, !dbg !458
  %cmp3 = icmp slt i32 %5, %6, !dbg !459
  br i1 %cmp3, label %for.body, label %for.end, !dbg !460

for.body:                                         ; preds = %for.cond
  %7 = load ptr, ptr %q.addr, align 8, !dbg !461
  %8 = load i32, ptr %i, align 4, !dbg !462
  %idxprom = sext i32 %8 to i64, !dbg !461
  %arrayidx = getelementptr inbounds i32, ptr %7, i64 %idxprom, !dbg !461
  %9 = load i32, ptr %arrayidx, align 4, !dbg !461
  %10 = load ptr, ptr %p.addr, align 8, !dbg !463
  %11 = load i32, ptr %i, align 4, !dbg !464
  %idxprom5 = sext i32 %11 to i64, !dbg !463
  %arrayidx6 = getelementptr inbounds i32, ptr %10, i64 %idxprom5, !dbg !463
  store i32 %9, ptr %arrayidx6, align 4, !dbg !465
  br label %for.inc, !dbg !463

for.inc:                                          ; preds = %for.body
  %12 = load i32, ptr %i, align 4, !dbg !466
  %inc = add nsw i32 %12, 1, !dbg !466
  store i32 %inc, ptr %i, align 4, !dbg !466
  br label %for.cond, !dbg !467, !llvm.loop !468

for.end:                                          ; preds = %for.cond
  br label %if.end, !dbg !469

if.end:                                           ; preds = %for.end, %land.lhs.true, %entry
  ret void, !dbg !470
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @out_of_reach(i32 noundef %n, ptr noundef %p, ptr noundef %q) #0 !dbg !471 {
entry:
  %n.addr = alloca i32, align 4
  %p.addr = alloca ptr, align 8
  %q.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !472, !DIExpression(), !473)
  store ptr %p, ptr %p.addr, align 8
    #dbg_declare(ptr %p.addr, !474, !DIExpression(), !475)
  store ptr %q, ptr %q.addr, align 8
    #dbg_declare(ptr %q.addr, !476, !DIExpression(), !477)
  %0 = load ptr, ptr %p.addr, align 8, !dbg !478
  %1 = load ptr, ptr %q.addr, align 8, !dbg !480
  %cmp = icmp ne ptr %0, %1, !dbg !481
  br i1 %cmp, label %land.lhs.true, label %if.end, !dbg !482

land.lhs.true:                                    ; preds = %entry
  %2 = load ptr, ptr %p.addr, align 8, !dbg !483
  %3 = load i32, ptr %n.addr, align 4, !dbg !484
  %idx.ext = sext i32 %3 to i64, !dbg !485
  %add.ptr = getelementptr inbounds i32, ptr %2, i64 %idx.ext, !dbg !485
  %4 = load ptr, ptr %q.addr, align 8, !dbg !486
  %cmp1 = icmp ule ptr %add.ptr, %4, !dbg !487
  br i1 %cmp1, label %if.then, label %if.end, !dbg !482

if.then:                                          ; preds = %land.lhs.true
    #dbg_declare(ptr %i, !488, !DIExpression(), !490)
  store i32 0, ptr %i, align 4, !dbg !490
  br label %for.cond, !dbg !491

for.cond:                                         ; preds = %for.inc, %if.then
  %5 = load i32, ptr %i, align 4, !dbg !492
  %6 = load i32, ptr %n.addr, align 4, !dbg !494
  %cmp2 = icmp slt i32 %5, %6, !dbg !495
  br i1 %cmp2, label %for.body, label %for.end, !dbg !496

for.body:                                         ; preds = %for.cond
  %7 = load ptr, ptr %q.addr, align 8, !dbg !497
  %8 = load i32, ptr %i, align 4, !dbg !498
  %idxprom = sext i32 %8 to i64, !dbg !497
  %arrayidx = getelementptr inbounds i32, ptr %7, i64 %idxprom, !dbg !497
  %9 = load i32, ptr %arrayidx, align 4, !dbg !497
  %10 = load ptr, ptr %p.addr, align 8, !dbg !499
  %11 = load i32, ptr %i, align 4, !dbg !500
  %idxprom3 = sext i32 %11 to i64, !dbg !499
  %arrayidx4 = getelementptr inbounds i32, ptr %10, i64 %idxprom3, !dbg !499
  store i32 %9, ptr %arrayidx4, align 4, !dbg !501
  br label %for.inc, !dbg !499

for.inc:                                          ; preds = %for.body
  %12 = load i32, ptr %i, align 4, !dbg !502
  %inc = add nsw i32 %12, 1, !dbg !502
  store i32 %inc, ptr %i, align 4, !dbg !502
  br label %for.cond, !dbg !503, !llvm.loop !504

for.end:                                          ; preds = %for.cond
  br label %if.end, !dbg !505

if.end:                                           ; preds = %for.end, %land.lhs.true, %entry
  ret void, !dbg !506
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #2 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }
attributes #5 = { nounwind willreturn memory(none) }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!16, !17, !18, !19, !20, !21, !22}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "b", scope: !2, file: !3, line: 4, type: !7, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "variables.c", directory: ".", checksumkind: CSK_MD5, checksum: "d9d0bdd402c02fc92e5bdac98a9fd710")
!4 = !{!5, !0, !11}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "a", scope: !2, file: !3, line: 4, type: !7, isLocal: false, isDefinition: true)
!7 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, size: 2048, elements: !9)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !{!10}
!10 = !DISubrange(count: 64)
!11 = !DIGlobalVariableExpression(var: !12, expr: !DIExpression())
!12 = distinct !DIGlobalVariable(name: "square", scope: !2, file: !3, line: 4, type: !13, isLocal: false, isDefinition: true)
!13 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, size: 294912, elements: !14)
!14 = !{!15, !15}
!15 = !DISubrange(count: 96)
!16 = !{i32 7, !"Dwarf Version", i32 5}
!17 = !{i32 2, !"Debug Info Version", i32 3}
!18 = !{i32 1, !"wchar_size", i32 4}
!19 = !{i32 8, !"PIC Level", i32 2}
!20 = !{i32 7, !"PIE Level", i32 2}
!21 = !{i32 7, !"uwtable", i32 2}
!22 = !{i32 7, !"frame-pointer", i32 2}
!23 = distinct !DISubprogram(name: "last_counter", scope: !3, file: !3, line: 7, type: !24, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !26)
!24 = !DISubroutineType(types: !25)
!25 = !{!8, !8}
!26 = !{}
!27 = !DILocalVariable(name: "n", arg: 1, scope: !23, file: !3, line: 7, type: !8)
!28 = !DILocation(line: 7, column: 22, scope: !23)
!29 = !DILocalVariable(name: "t", scope: !23, file: !3, line: 8, type: !8)
!30 = !DILocation(line: 8, column: 7, scope: !23)
!31 = !DILocalVariable(name: "i", scope: !32, file: !3, line: 9, type: !8)
!32 = distinct !DILexicalBlock(scope: !23, file: !3, line: 9, column: 3)
!33 = !DILocation(line: 9, column: 12, scope: !32)
!34 = !DILocation(line: 9, column: 8, scope: !32)
!35 = !DILocation(line: 9, column: 19, scope: !36)
!36 = distinct !DILexicalBlock(scope: !32, file: !3, line: 9, column: 3)
!37 = !DILocation(line: 9, column: 23, scope: !36)
!38 = !DILocation(line: 9, column: 21, scope: !36)
!39 = !DILocation(line: 9, column: 3, scope: !32)
!40 = !DILocation(line: 9, column: 35, scope: !36)
!41 = !DILocation(line: 9, column: 33, scope: !36)
!42 = !DILocation(line: 9, column: 31, scope: !36)
!43 = !DILocation(line: 9, column: 27, scope: !36)
!44 = !DILocation(line: 9, column: 3, scope: !36)
!45 = distinct !{!45, !39, !46, !47}
!46 = !DILocation(line: 9, column: 35, scope: !32)
!47 = !{!"llvm.loop.mustprogress"}
!48 = !DILocation(line: 10, column: 10, scope: !23)
!49 = !DILocation(line: 10, column: 3, scope: !23)
!50 = distinct !DISubprogram(name: "set_late", scope: !3, file: !3, line: 13, type: !51, scopeLine: 13, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !26)
!51 = !DISubroutineType(types: !52)
!52 = !{null, !8}
!53 = !DILocalVariable(name: "n", arg: 1, scope: !50, file: !3, line: 13, type: !8)
!54 = !DILocation(line: 13, column: 19, scope: !50)
!55 = !DILocalVariable(name: "t", scope: !50, file: !3, line: 14, type: !8)
!56 = !DILocation(line: 14, column: 7, scope: !50)
!57 = !DILocalVariable(name: "i", scope: !58, file: !3, line: 15, type: !8)
!58 = distinct !DILexicalBlock(scope: !50, file: !3, line: 15, column: 3)
!59 = !DILocation(line: 15, column: 12, scope: !58)
!60 = !DILocation(line: 15, column: 8, scope: !58)
!61 = !DILocation(line: 15, column: 19, scope: !62)
!62 = distinct !DILexicalBlock(scope: !58, file: !3, line: 15, column: 3)
!63 = !DILocation(line: 15, column: 23, scope: !62)
!64 = !DILocation(line: 15, column: 21, scope: !62)
!65 = !DILocation(line: 15, column: 3, scope: !58)
!66 = !DILocation(line: 16, column: 9, scope: !67)
!67 = distinct !DILexicalBlock(scope: !68, file: !3, line: 16, column: 9)
!68 = distinct !DILexicalBlock(scope: !62, file: !3, line: 15, column: 31)
!69 = !DILocation(line: 16, column: 11, scope: !67)
!70 = !DILocation(line: 16, column: 23, scope: !67)
!71 = !DILocation(line: 16, column: 18, scope: !67)
!72 = !DILocation(line: 16, column: 16, scope: !67)
!73 = !DILocation(line: 16, column: 21, scope: !67)
!74 = !DILocation(line: 17, column: 9, scope: !68)
!75 = !DILocation(line: 17, column: 7, scope: !68)
!76 = !DILocation(line: 18, column: 3, scope: !68)
!77 = !DILocation(line: 15, column: 27, scope: !62)
!78 = !DILocation(line: 15, column: 3, scope: !62)
!79 = distinct !{!79, !65, !80, !47}
!80 = !DILocation(line: 18, column: 3, scope: !58)
!81 = !DILocation(line: 19, column: 1, scope: !50)
!82 = distinct !DISubprogram(name: "all_positive", scope: !3, file: !3, line: 21, type: !24, scopeLine: 21, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !26)
!83 = !DILocalVariable(name: "n", arg: 1, scope: !82, file: !3, line: 21, type: !8)
!84 = !DILocation(line: 21, column: 22, scope: !82)
!85 = !DILocalVariable(name: "ok", scope: !82, file: !3, line: 22, type: !8)
!86 = !DILocation(line: 22, column: 7, scope: !82)
!87 = !DILocalVariable(name: "i", scope: !88, file: !3, line: 23, type: !8)
!88 = distinct !DILexicalBlock(scope: !82, file: !3, line: 23, column: 3)
!89 = !DILocation(line: 23, column: 12, scope: !88)
!90 = !DILocation(line: 23, column: 8, scope: !88)
!91 = !DILocation(line: 23, column: 19, scope: !92)
!92 = distinct !DILexicalBlock(scope: !88, file: !3, line: 23, column: 3)
!93 = !DILocation(line: 23, column: 23, scope: !92)
!94 = !DILocation(line: 23, column: 21, scope: !92)
!95 = !DILocation(line: 23, column: 3, scope: !88)
!96 = !DILocation(line: 23, column: 36, scope: !92)
!97 = !DILocation(line: 23, column: 39, scope: !92)
!98 = !DILocation(line: 23, column: 44, scope: !92)
!99 = !DILocation(line: 23, column: 42, scope: !92)
!100 = !DILocation(line: 23, column: 47, scope: !92)
!101 = !DILocation(line: 0, scope: !92)
!102 = !DILocation(line: 23, column: 34, scope: !92)
!103 = !DILocation(line: 23, column: 31, scope: !92)
!104 = !DILocation(line: 23, column: 27, scope: !92)
!105 = !DILocation(line: 23, column: 3, scope: !92)
!106 = distinct !{!106, !95, !107, !47}
!107 = !DILocation(line: 23, column: 49, scope: !88)
!108 = !DILocation(line: 24, column: 10, scope: !82)
!109 = !DILocation(line: 24, column: 3, scope: !82)
!110 = distinct !DISubprogram(name: "any_negative", scope: !3, file: !3, line: 27, type: !111, scopeLine: 27, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !26)
!111 = !DISubroutineType(types: !112)
!112 = !{!113, !8}
!113 = !DIBasicType(name: "_Bool", size: 8, encoding: DW_ATE_boolean)
!114 = !DILocalVariable(name: "n", arg: 1, scope: !110, file: !3, line: 27, type: !8)
!115 = !DILocation(line: 27, column: 24, scope: !110)
!116 = !DILocalVariable(name: "any", scope: !110, file: !3, line: 28, type: !113)
!117 = !DILocation(line: 28, column: 9, scope: !110)
!118 = !DILocalVariable(name: "i", scope: !119, file: !3, line: 29, type: !8)
!119 = distinct !DILexicalBlock(scope: !110, file: !3, line: 29, column: 3)
!120 = !DILocation(line: 29, column: 12, scope: !119)
!121 = !DILocation(line: 29, column: 8, scope: !119)
!122 = !DILocation(line: 29, column: 19, scope: !123)
!123 = distinct !DILexicalBlock(scope: !119, file: !3, line: 29, column: 3)
!124 = !DILocation(line: 29, column: 23, scope: !123)
!125 = !DILocation(line: 29, column: 21, scope: !123)
!126 = !DILocation(line: 29, column: 3, scope: !119)
!127 = !DILocation(line: 29, column: 37, scope: !123)
!128 = !DILocation(line: 29, column: 41, scope: !123)
!129 = !DILocation(line: 29, column: 46, scope: !123)
!130 = !DILocation(line: 29, column: 44, scope: !123)
!131 = !DILocation(line: 29, column: 49, scope: !123)
!132 = !DILocation(line: 29, column: 35, scope: !123)
!133 = !DILocation(line: 29, column: 31, scope: !123)
!134 = !DILocation(line: 29, column: 27, scope: !123)
!135 = !DILocation(line: 29, column: 3, scope: !123)
!136 = distinct !{!136, !126, !137, !47}
!137 = !DILocation(line: 29, column: 51, scope: !119)
!138 = !DILocation(line: 30, column: 10, scope: !110)
!139 = !DILocation(line: 30, column: 3, scope: !110)
!140 = distinct !DISubprogram(name: "so_far", scope: !3, file: !3, line: 33, type: !51, scopeLine: 33, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !26)
!141 = !DILocalVariable(name: "n", arg: 1, scope: !140, file: !3, line: 33, type: !8)
!142 = !DILocation(line: 33, column: 17, scope: !140)
!143 = !DILocalVariable(name: "ok", scope: !140, file: !3, line: 34, type: !8)
!144 = !DILocation(line: 34, column: 7, scope: !140)
!145 = !DILocalVariable(name: "i", scope: !146, file: !3, line: 35, type: !8)
!146 = distinct !DILexicalBlock(scope: !140, file: !3, line: 35, column: 3)
!147 = !DILocation(line: 35, column: 12, scope: !146)
!148 = !DILocation(line: 35, column: 8, scope: !146)
!149 = !DILocation(line: 35, column: 19, scope: !150)
!150 = distinct !DILexicalBlock(scope: !146, file: !3, line: 35, column: 3)
!151 = !DILocation(line: 35, column: 23, scope: !150)
!152 = !DILocation(line: 35, column: 21, scope: !150)
!153 = !DILocation(line: 35, column: 3, scope: !146)
!154 = !DILocation(line: 35, column: 43, scope: !150)
!155 = !DILocation(line: 35, column: 46, scope: !150)
!156 = !DILocation(line: 35, column: 51, scope: !150)
!157 = !DILocation(line: 35, column: 49, scope: !150)
!158 = !DILocation(line: 35, column: 54, scope: !150)
!159 = !DILocation(line: 0, scope: !150)
!160 = !DILocation(line: 35, column: 41, scope: !150)
!161 = !DILocation(line: 35, column: 33, scope: !150)
!162 = !DILocation(line: 35, column: 31, scope: !150)
!163 = !DILocation(line: 35, column: 36, scope: !150)
!164 = !DILocation(line: 35, column: 27, scope: !150)
!165 = !DILocation(line: 35, column: 3, scope: !150)
!166 = distinct !{!166, !153, !167, !47}
!167 = !DILocation(line: 35, column: 56, scope: !146)
!168 = !DILocation(line: 36, column: 1, scope: !140)
!169 = distinct !DISubprogram(name: "declared_inside", scope: !3, file: !3, line: 38, type: !51, scopeLine: 38, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !26)
!170 = !DILocalVariable(name: "n", arg: 1, scope: !169, file: !3, line: 38, type: !8)
!171 = !DILocation(line: 38, column: 26, scope: !169)
!172 = !DILocalVariable(name: "i", scope: !173, file: !3, line: 39, type: !8)
!173 = distinct !DILexicalBlock(scope: !169, file: !3, line: 39, column: 3)
!174 = !DILocation(line: 39, column: 12, scope: !173)
!175 = !DILocation(line: 39, column: 8, scope: !173)
!176 = !DILocation(line: 39, column: 19, scope: !177)
!177 = distinct !DILexicalBlock(scope: !173, file: !3, line: 39, column: 3)
!178 = !DILocation(line: 39, column: 23, scope: !177)
!179 = !DILocation(line: 39, column: 21, scope: !177)
!180 = !DILocation(line: 39, column: 3, scope: !173)
!181 = !DILocalVariable(name: "t", scope: !182, file: !3, line: 40, type: !183)
!182 = distinct !DILexicalBlock(scope: !177, file: !3, line: 39, column: 31)
!183 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, size: 256, elements: !184)
!184 = !{!185}
!185 = !DISubrange(count: 8)
!186 = !DILocation(line: 40, column: 9, scope: !182)
!187 = !DILocation(line: 41, column: 19, scope: !182)
!188 = !DILocation(line: 41, column: 9, scope: !182)
!189 = !DILocation(line: 41, column: 7, scope: !182)
!190 = !DILocation(line: 41, column: 12, scope: !182)
!191 = !DILocation(line: 41, column: 5, scope: !182)
!192 = !DILocation(line: 41, column: 17, scope: !182)
!193 = !DILocation(line: 42, column: 16, scope: !182)
!194 = !DILocation(line: 42, column: 14, scope: !182)
!195 = !DILocation(line: 42, column: 19, scope: !182)
!196 = !DILocation(line: 42, column: 12, scope: !182)
!197 = !DILocation(line: 42, column: 7, scope: !182)
!198 = !DILocation(line: 42, column: 5, scope: !182)
!199 = !DILocation(line: 42, column: 10, scope: !182)
!200 = !DILocation(line: 43, column: 3, scope: !182)
!201 = !DILocation(line: 39, column: 27, scope: !177)
!202 = !DILocation(line: 39, column: 3, scope: !177)
!203 = distinct !{!203, !180, !204, !47}
!204 = !DILocation(line: 43, column: 3, scope: !173)
!205 = !DILocation(line: 44, column: 1, scope: !169)
!206 = distinct !DISubprogram(name: "declared_outside", scope: !3, file: !3, line: 46, type: !51, scopeLine: 46, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !26)
!207 = !DILocalVariable(name: "n", arg: 1, scope: !206, file: !3, line: 46, type: !8)
!208 = !DILocation(line: 46, column: 27, scope: !206)
!209 = !DILocalVariable(name: "t", scope: !206, file: !3, line: 47, type: !183)
!210 = !DILocation(line: 47, column: 7, scope: !206)
!211 = !DILocalVariable(name: "i", scope: !212, file: !3, line: 48, type: !8)
!212 = distinct !DILexicalBlock(scope: !206, file: !3, line: 48, column: 3)
!213 = !DILocation(line: 48, column: 12, scope: !212)
!214 = !DILocation(line: 48, column: 8, scope: !212)
!215 = !DILocation(line: 48, column: 19, scope: !216)
!216 = distinct !DILexicalBlock(scope: !212, file: !3, line: 48, column: 3)
!217 = !DILocation(line: 48, column: 23, scope: !216)
!218 = !DILocation(line: 48, column: 21, scope: !216)
!219 = !DILocation(line: 48, column: 3, scope: !212)
!220 = !DILocation(line: 49, column: 19, scope: !221)
!221 = distinct !DILexicalBlock(scope: !216, file: !3, line: 48, column: 31)
!222 = !DILocation(line: 49, column: 9, scope: !221)
!223 = !DILocation(line: 49, column: 7, scope: !221)
!224 = !DILocation(line: 49, column: 12, scope: !221)
!225 = !DILocation(line: 49, column: 5, scope: !221)
!226 = !DILocation(line: 49, column: 17, scope: !221)
!227 = !DILocation(line: 50, column: 12, scope: !221)
!228 = !DILocation(line: 50, column: 7, scope: !221)
!229 = !DILocation(line: 50, column: 5, scope: !221)
!230 = !DILocation(line: 50, column: 10, scope: !221)
!231 = !DILocation(line: 51, column: 3, scope: !221)
!232 = !DILocation(line: 48, column: 27, scope: !216)
!233 = !DILocation(line: 48, column: 3, scope: !216)
!234 = distinct !{!234, !219, !235, !47}
!235 = !DILocation(line: 51, column: 3, scope: !212)
!236 = !DILocation(line: 52, column: 1, scope: !206)
!237 = distinct !DISubprogram(name: "reads_errno", scope: !3, file: !3, line: 54, type: !238, scopeLine: 54, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !26)
!238 = !DISubroutineType(types: !239)
!239 = !{null, !8, !240}
!240 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !241)
!241 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !242, size: 64)
!242 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!243 = !DILocalVariable(name: "n", arg: 1, scope: !237, file: !3, line: 54, type: !8)
!244 = !DILocation(line: 54, column: 22, scope: !237)
!245 = !DILocalVariable(name: "x", arg: 2, scope: !237, file: !3, line: 54, type: !240)
!246 = !DILocation(line: 54, column: 42, scope: !237)
!247 = !DILocalVariable(name: "i", scope: !248, file: !3, line: 55, type: !8)
!248 = distinct !DILexicalBlock(scope: !237, file: !3, line: 55, column: 3)
!249 = !DILocation(line: 55, column: 12, scope: !248)
!250 = !DILocation(line: 55, column: 8, scope: !248)
!251 = !DILocation(line: 55, column: 19, scope: !252)
!252 = distinct !DILexicalBlock(scope: !248, file: !3, line: 55, column: 3)
!253 = !DILocation(line: 55, column: 23, scope: !252)
!254 = !DILocation(line: 55, column: 21, scope: !252)
!255 = !DILocation(line: 55, column: 3, scope: !248)
!256 = !DILocation(line: 55, column: 42, scope: !252)
!257 = !DILocation(line: 55, column: 44, scope: !252)
!258 = !DILocation(line: 55, column: 38, scope: !252)
!259 = !DILocation(line: 55, column: 31, scope: !252)
!260 = !DILocation(line: 55, column: 33, scope: !252)
!261 = !DILocation(line: 55, column: 36, scope: !252)
!262 = !DILocation(line: 55, column: 56, scope: !252)
!263 = !DILocation(line: 55, column: 51, scope: !252)
!264 = !DILocation(line: 55, column: 49, scope: !252)
!265 = !DILocation(line: 55, column: 54, scope: !252)
!266 = !DILocation(line: 55, column: 27, scope: !252)
!267 = !DILocation(line: 55, column: 3, scope: !252)
!268 = distinct !{!268, !255, !269, !47}
!269 = !DILocation(line: 55, column: 56, scope: !248)
!270 = !DILocation(line: 56, column: 1, scope: !237)
!271 = distinct !DISubprogram(name: "next_door", scope: !3, file: !3, line: 58, type: !272, scopeLine: 58, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !26)
!272 = !DISubroutineType(types: !273)
!273 = !{null, !8, !274, !274}
!274 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !8, size: 64)
!275 = !DILocalVariable(name: "n", arg: 1, scope: !271, file: !3, line: 58, type: !8)
!276 = !DILocation(line: 58, column: 20, scope: !271)
!277 = !DILocalVariable(name: "p", arg: 2, scope: !271, file: !3, line: 58, type: !274)
!278 = !DILocation(line: 58, column: 28, scope: !271)
!279 = !DILocalVariable(name: "q", arg: 3, scope: !271, file: !3, line: 58, type: !274)
!280 = !DILocation(line: 58, column: 36, scope: !271)
!281 = !DILocation(line: 59, column: 7, scope: !282)
!282 = distinct !DILexicalBlock(scope: !271, file: !3, line: 59, column: 7)
!283 = !DILocation(line: 59, column: 12, scope: !282)
!284 = !DILocation(line: 59, column: 14, scope: !282)
!285 = !DILocation(line: 59, column: 9, scope: !282)
!286 = !DILocalVariable(name: "i", scope: !287, file: !3, line: 60, type: !8)
!287 = distinct !DILexicalBlock(scope: !282, file: !3, line: 60, column: 5)
!288 = !DILocation(line: 60, column: 14, scope: !287)
!289 = !DILocation(line: 60, column: 10, scope: !287)
!290 = !DILocation(line: 60, column: 21, scope: !291)
!291 = distinct !DILexicalBlock(scope: !287, file: !3, line: 60, column: 5)
!292 = !DILocation(line: 60, column: 25, scope: !291)
!293 = !DILocation(line: 60, column: 23, scope: !291)
!294 = !DILocation(line: 60, column: 5, scope: !287)
!295 = !DILocation(line: 60, column: 40, scope: !291)
!296 = !DILocation(line: 60, column: 42, scope: !291)
!297 = !DILocation(line: 60, column: 33, scope: !291)
!298 = !DILocation(line: 60, column: 35, scope: !291)
!299 = !DILocation(line: 60, column: 38, scope: !291)
!300 = !DILocation(line: 60, column: 29, scope: !291)
!301 = !DILocation(line: 60, column: 5, scope: !291)
!302 = distinct !{!302, !294, !303, !47}
!303 = !DILocation(line: 60, column: 43, scope: !287)
!304 = !DILocation(line: 61, column: 1, scope: !271)
!305 = distinct !DISubprogram(name: "moved_there", scope: !3, file: !3, line: 63, type: !272, scopeLine: 63, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !26)
!306 = !DILocalVariable(name: "n", arg: 1, scope: !305, file: !3, line: 63, type: !8)
!307 = !DILocation(line: 63, column: 22, scope: !305)
!308 = !DILocalVariable(name: "p", arg: 2, scope: !305, file: !3, line: 63, type: !274)
!309 = !DILocation(line: 63, column: 30, scope: !305)
!310 = !DILocalVariable(name: "q", arg: 3, scope: !305, file: !3, line: 63, type: !274)
!311 = !DILocation(line: 63, column: 38, scope: !305)
!312 = !DILocation(line: 64, column: 8, scope: !305)
!313 = !DILocation(line: 64, column: 12, scope: !305)
!314 = !DILocation(line: 64, column: 10, scope: !305)
!315 = !DILocation(line: 64, column: 14, scope: !305)
!316 = !DILocation(line: 64, column: 5, scope: !305)
!317 = !DILocalVariable(name: "i", scope: !318, file: !3, line: 65, type: !8)
!318 = distinct !DILexicalBlock(scope: !305, file: !3, line: 65, column: 3)
!319 = !DILocation(line: 65, column: 12, scope: !318)
!320 = !DILocation(line: 65, column: 8, scope: !318)
!321 = !DILocation(line: 65, column: 19, scope: !322)
!322 = distinct !DILexicalBlock(scope: !318, file: !3, line: 65, column: 3)
!323 = !DILocation(line: 65, column: 23, scope: !322)
!324 = !DILocation(line: 65, column: 21, scope: !322)
!325 = !DILocation(line: 65, column: 3, scope: !318)
!326 = !DILocation(line: 65, column: 38, scope: !322)
!327 = !DILocation(line: 65, column: 40, scope: !322)
!328 = !DILocation(line: 65, column: 31, scope: !322)
!329 = !DILocation(line: 65, column: 33, scope: !322)
!330 = !DILocation(line: 65, column: 36, scope: !322)
!331 = !DILocation(line: 65, column: 27, scope: !322)
!332 = !DILocation(line: 65, column: 3, scope: !322)
!333 = distinct !{!333, !325, !334, !47}
!334 = !DILocation(line: 65, column: 41, scope: !318)
!335 = !DILocation(line: 66, column: 1, scope: !305)
!336 = distinct !DISubprogram(name: "set_twice", scope: !3, file: !3, line: 68, type: !51, scopeLine: 68, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !26)
!337 = !DILocalVariable(name: "n", arg: 1, scope: !336, file: !3, line: 68, type: !8)
!338 = !DILocation(line: 68, column: 20, scope: !336)
!339 = !DILocalVariable(name: "t", scope: !336, file: !3, line: 69, type: !8)
!340 = !DILocation(line: 69, column: 7, scope: !336)
!341 = !DILocalVariable(name: "i", scope: !342, file: !3, line: 70, type: !8)
!342 = distinct !DILexicalBlock(scope: !336, file: !3, line: 70, column: 3)
!343 = !DILocation(line: 70, column: 12, scope: !342)
!344 = !DILocation(line: 70, column: 8, scope: !342)
!345 = !DILocation(line: 70, column: 19, scope: !346)
!346 = distinct !DILexicalBlock(scope: !342, file: !3, line: 70, column: 3)
!347 = !DILocation(line: 70, column: 23, scope: !346)
!348 = !DILocation(line: 70, column: 21, scope: !346)
!349 = !DILocation(line: 70, column: 3, scope: !342)
!350 = !DILocation(line: 71, column: 9, scope: !351)
!351 = distinct !DILexicalBlock(scope: !352, file: !3, line: 71, column: 9)
!352 = distinct !DILexicalBlock(scope: !346, file: !3, line: 70, column: 31)
!353 = !DILocation(line: 71, column: 11, scope: !351)
!354 = !DILocation(line: 71, column: 22, scope: !351)
!355 = !DILocation(line: 71, column: 20, scope: !351)
!356 = !DILocation(line: 71, column: 18, scope: !351)
!357 = !DILocation(line: 71, column: 16, scope: !351)
!358 = !DILocation(line: 72, column: 9, scope: !359)
!359 = distinct !DILexicalBlock(scope: !352, file: !3, line: 72, column: 9)
!360 = !DILocation(line: 72, column: 11, scope: !359)
!361 = !DILocation(line: 72, column: 24, scope: !359)
!362 = !DILocation(line: 72, column: 22, scope: !359)
!363 = !DILocation(line: 72, column: 17, scope: !359)
!364 = !DILocation(line: 73, column: 3, scope: !352)
!365 = !DILocation(line: 70, column: 27, scope: !346)
!366 = !DILocation(line: 70, column: 3, scope: !346)
!367 = distinct !{!367, !349, !368, !47}
!368 = !DILocation(line: 73, column: 3, scope: !342)
!369 = !DILocation(line: 74, column: 1, scope: !336)
!370 = distinct !DISubprogram(name: "four_arrays", scope: !3, file: !3, line: 76, type: !371, scopeLine: 76, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !26)
!371 = !DISubroutineType(types: !372)
!372 = !{null, !8, !274, !274, !274, !274}
!373 = !DILocalVariable(name: "n", arg: 1, scope: !370, file: !3, line: 76, type: !8)
!374 = !DILocation(line: 76, column: 22, scope: !370)
!375 = !DILocalVariable(name: "p", arg: 2, scope: !370, file: !3, line: 76, type: !274)
!376 = !DILocation(line: 76, column: 30, scope: !370)
!377 = !DILocalVariable(name: "q", arg: 3, scope: !370, file: !3, line: 76, type: !274)
!378 = !DILocation(line: 76, column: 38, scope: !370)
!379 = !DILocalVariable(name: "x", arg: 4, scope: !370, file: !3, line: 76, type: !274)
!380 = !DILocation(line: 76, column: 46, scope: !370)
!381 = !DILocalVariable(name: "y", arg: 5, scope: !370, file: !3, line: 76, type: !274)
!382 = !DILocation(line: 76, column: 54, scope: !370)
!383 = !DILocalVariable(name: "i", scope: !384, file: !3, line: 77, type: !8)
!384 = distinct !DILexicalBlock(scope: !370, file: !3, line: 77, column: 3)
!385 = !DILocation(line: 77, column: 12, scope: !384)
!386 = !DILocation(line: 77, column: 8, scope: !384)
!387 = !DILocation(line: 77, column: 19, scope: !388)
!388 = distinct !DILexicalBlock(scope: !384, file: !3, line: 77, column: 3)
!389 = !DILocation(line: 77, column: 23, scope: !388)
!390 = !DILocation(line: 77, column: 21, scope: !388)
!391 = !DILocation(line: 77, column: 3, scope: !384)
!392 = !DILocation(line: 77, column: 38, scope: !388)
!393 = !DILocation(line: 77, column: 40, scope: !388)
!394 = !DILocation(line: 77, column: 31, scope: !388)
!395 = !DILocation(line: 77, column: 33, scope: !388)
!396 = !DILocation(line: 77, column: 36, scope: !388)
!397 = !DILocation(line: 77, column: 51, scope: !388)
!398 = !DILocation(line: 77, column: 53, scope: !388)
!399 = !DILocation(line: 77, column: 44, scope: !388)
!400 = !DILocation(line: 77, column: 46, scope: !388)
!401 = !DILocation(line: 77, column: 49, scope: !388)
!402 = !DILocation(line: 77, column: 27, scope: !388)
!403 = !DILocation(line: 77, column: 3, scope: !388)
!404 = distinct !{!404, !391, !405, !47}
!405 = !DILocation(line: 77, column: 54, scope: !384)
!406 = !DILocation(line: 78, column: 1, scope: !370)
!407 = distinct !DISubprogram(name: "shifted", scope: !3, file: !3, line: 80, type: !408, scopeLine: 80, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !26)
!408 = !DISubroutineType(types: !409)
!409 = !{null, !8, !8}
!410 = !DILocalVariable(name: "n", arg: 1, scope: !407, file: !3, line: 80, type: !8)
!411 = !DILocation(line: 80, column: 18, scope: !407)
!412 = !DILocalVariable(name: "by", arg: 2, scope: !407, file: !3, line: 80, type: !8)
!413 = !DILocation(line: 80, column: 25, scope: !407)
!414 = !DILocalVariable(name: "i", scope: !415, file: !3, line: 81, type: !8)
!415 = distinct !DILexicalBlock(scope: !407, file: !3, line: 81, column: 3)
!416 = !DILocation(line: 81, column: 12, scope: !415)
!417 = !DILocation(line: 81, column: 8, scope: !415)
!418 = !DILocation(line: 81, column: 19, scope: !419)
!419 = distinct !DILexicalBlock(scope: !415, file: !3, line: 81, column: 3)
!420 = !DILocation(line: 81, column: 23, scope: !419)
!421 = !DILocation(line: 81, column: 21, scope: !419)
!422 = !DILocation(line: 81, column: 3, scope: !415)
!423 = !DILocation(line: 81, column: 40, scope: !419)
!424 = !DILocation(line: 81, column: 44, scope: !419)
!425 = !DILocation(line: 81, column: 42, scope: !419)
!426 = !DILocation(line: 81, column: 38, scope: !419)
!427 = !DILocation(line: 81, column: 33, scope: !419)
!428 = !DILocation(line: 81, column: 31, scope: !419)
!429 = !DILocation(line: 81, column: 36, scope: !419)
!430 = !DILocation(line: 81, column: 27, scope: !419)
!431 = !DILocation(line: 81, column: 3, scope: !419)
!432 = distinct !{!432, !422, !433, !47}
!433 = !DILocation(line: 81, column: 46, scope: !415)
!434 = !DILocation(line: 82, column: 1, scope: !407)
!435 = distinct !DISubprogram(name: "within_reach", scope: !3, file: !3, line: 84, type: !272, scopeLine: 84, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !26)
!436 = !DILocalVariable(name: "n", arg: 1, scope: !435, file: !3, line: 84, type: !8)
!437 = !DILocation(line: 84, column: 23, scope: !435)
!438 = !DILocalVariable(name: "p", arg: 2, scope: !435, file: !3, line: 84, type: !274)
!439 = !DILocation(line: 84, column: 31, scope: !435)
!440 = !DILocalVariable(name: "q", arg: 3, scope: !435, file: !3, line: 84, type: !274)
!441 = !DILocation(line: 84, column: 39, scope: !435)
!442 = !DILocation(line: 85, column: 7, scope: !443)
!443 = distinct !DILexicalBlock(scope: !435, file: !3, line: 85, column: 7)
!444 = !DILocation(line: 85, column: 11, scope: !443)
!445 = !DILocation(line: 85, column: 9, scope: !443)
!446 = !DILocation(line: 85, column: 13, scope: !443)
!447 = !DILocation(line: 85, column: 16, scope: !443)
!448 = !DILocation(line: 85, column: 20, scope: !443)
!449 = !DILocation(line: 85, column: 18, scope: !443)
!450 = !DILocation(line: 85, column: 24, scope: !443)
!451 = !DILocation(line: 85, column: 22, scope: !443)
!452 = !DILocalVariable(name: "i", scope: !453, file: !3, line: 86, type: !8)
!453 = distinct !DILexicalBlock(scope: !443, file: !3, line: 86, column: 5)
!454 = !DILocation(line: 86, column: 14, scope: !453)
!455 = !DILocation(line: 86, column: 10, scope: !453)
!456 = !DILocation(line: 86, column: 21, scope: !457)
!457 = distinct !DILexicalBlock(scope: !453, file: !3, line: 86, column: 5)
!458 = !DILocation(line: 86, column: 25, scope: !457)
!459 = !DILocation(line: 86, column: 23, scope: !457)
!460 = !DILocation(line: 86, column: 5, scope: !453)
!461 = !DILocation(line: 86, column: 40, scope: !457)
!462 = !DILocation(line: 86, column: 42, scope: !457)
!463 = !DILocation(line: 86, column: 33, scope: !457)
!464 = !DILocation(line: 86, column: 35, scope: !457)
!465 = !DILocation(line: 86, column: 38, scope: !457)
!466 = !DILocation(line: 86, column: 29, scope: !457)
!467 = !DILocation(line: 86, column: 5, scope: !457)
!468 = distinct !{!468, !460, !469, !47}
!469 = !DILocation(line: 86, column: 43, scope: !453)
!470 = !DILocation(line: 87, column: 1, scope: !435)
!471 = distinct !DISubprogram(name: "out_of_reach", scope: !3, file: !3, line: 89, type: !272, scopeLine: 89, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !26)
!472 = !DILocalVariable(name: "n", arg: 1, scope: !471, file: !3, line: 89, type: !8)
!473 = !DILocation(line: 89, column: 23, scope: !471)
!474 = !DILocalVariable(name: "p", arg: 2, scope: !471, file: !3, line: 89, type: !274)
!475 = !DILocation(line: 89, column: 31, scope: !471)
!476 = !DILocalVariable(name: "q", arg: 3, scope: !471, file: !3, line: 89, type: !274)
!477 = !DILocation(line: 89, column: 39, scope: !471)
!478 = !DILocation(line: 90, column: 7, scope: !479)
!479 = distinct !DILexicalBlock(scope: !471, file: !3, line: 90, column: 7)
!480 = !DILocation(line: 90, column: 12, scope: !479)
!481 = !DILocation(line: 90, column: 9, scope: !479)
!482 = !DILocation(line: 90, column: 14, scope: !479)
!483 = !DILocation(line: 90, column: 17, scope: !479)
!484 = !DILocation(line: 90, column: 21, scope: !479)
!485 = !DILocation(line: 90, column: 19, scope: !479)
!486 = !DILocation(line: 90, column: 26, scope: !479)
!487 = !DILocation(line: 90, column: 23, scope: !479)
!488 = !DILocalVariable(name: "i", scope: !489, file: !3, line: 91, type: !8)
!489 = distinct !DILexicalBlock(scope: !479, file: !3, line: 91, column: 5)
!490 = !DILocation(line: 91, column: 14, scope: !489)
!491 = !DILocation(line: 91, column: 10, scope: !489)
!492 = !DILocation(line: 91, column: 21, scope: !493)
!493 = distinct !DILexicalBlock(scope: !489, file: !3, line: 91, column: 5)
!494 = !DILocation(line: 91, column: 25, scope: !493)
!495 = !DILocation(line: 91, column: 23, scope: !493)
!496 = !DILocation(line: 91, column: 5, scope: !489)
!497 = !DILocation(line: 91, column: 40, scope: !493)
!498 = !DILocation(line: 91, column: 42, scope: !493)
!499 = !DILocation(line: 91, column: 33, scope: !493)
!500 = !DILocation(line: 91, column: 35, scope: !493)
!501 = !DILocation(line: 91, column: 38, scope: !493)
!502 = !DILocation(line: 91, column: 29, scope: !493)
!503 = !DILocation(line: 91, column: 5, scope: !493)
!504 = distinct !{!504, !496, !505, !47}
!505 = !DILocation(line: 91, column: 43, scope: !489)
!506 = !DILocation(line: 92, column: 1, scope: !471)
