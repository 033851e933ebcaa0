; ModuleID = 'variables.c'
source_filename = "variables.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.Bits = type { i8, [3 x i8] }

@b = dso_local global [64 x i32] zeroinitializer, align 16, !dbg !0
@a = dso_local global [64 x i32] zeroinitializer, align 16, !dbg !7
@square = dso_local global [96 x [96 x i32]] zeroinitializer, align 16, !dbg !13
@bits = dso_local global %struct.Bits zeroinitializer, align 4, !dbg !18
@any = dso_local global i32 0, align 4, !dbg !25
@stride = dso_local global i32 0, align 4, !dbg !27
@__const.all_ones.ones = private unnamed_addr constant [2 x i32] [i32 1, i32 1], align 4

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @last_counter(i32 noundef %n) #0 !dbg !36 {
entry:
  %n.addr = alloca i32, align 4
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !40, !DIExpression(), !41)
    #dbg_declare(ptr %t, !42, !DIExpression(), !43)
  store i32 -1, ptr %t, align 4, !dbg !43
    #dbg_declare(ptr %i, !44, !DIExpression(), !46)
  store i32 0, ptr %i, align 4, !dbg !46
  br label %for.cond, !dbg !47

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !48
  %1 = load i32, ptr %n.addr, align 4, !dbg !50
  %cmp = icmp slt i32 %0, %1, !dbg !51
  br i1 %cmp, label %for.body, label %for.end, !dbg !52

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !53
  store i32 %2, ptr %t, align 4, !dbg !54
  br label %for.inc, !dbg !55

for.inc:                                          ; preds = %for.body
  %3 = load i32, ptr %i, align 4, !dbg !56
  %inc = add nsw i32 %3, 1, !dbg !56
  store i32 %inc, ptr %i, align 4, !dbg !56
  br label %for.cond, !dbg !57, !llvm.loop !58

for.end:                                          ; preds = %for.cond
  %4 = load i32, ptr %t, align 4, !dbg !61
  ret i32 %4, !dbg !62
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @set_late(i32 noundef %n) #0 !dbg !63 {
entry:
  %n.addr = alloca i32, align 4
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !66, !DIExpression(), !67)
    #dbg_declare(ptr %t, !68, !DIExpression(), !69)
    #dbg_declare(ptr %i, !70, !DIExpression(), !72)
  store i32 0, ptr %i, align 4, !dbg !72
  br label %for.cond, !dbg !73

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !74
  %1 = load i32, ptr %n.addr, align 4, !dbg !76
  %cmp = icmp slt i32 %0, %1, !dbg !77
  br i1 %cmp, label %for.body, label %for.end, !dbg !78

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !79
  %cmp1 = icmp sgt i32 %2, 0, !dbg !82
  br i1 %cmp1, label %if.then, label %if.end, !dbg !82

if.then:                                          ; preds = %for.body
  %3 = load i32, ptr %t, align 4, !dbg !83
  %4 = load i32, ptr %i, align 4, !dbg !84
  %idxprom = sext i32 %4 to i64, !dbg !85
  %arrayidx = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom, !dbg !85
  store i32 %3, ptr %arrayidx, align 4, !dbg !86
  br label %if.end, !dbg !85

if.end:                                           ; preds = %if.then, %for.body
  %5 = load i32, ptr %n.addr, align 4, !dbg !87
  store i32 %5, ptr %t, align 4, !dbg !88
  br label %for.inc, !dbg !89

for.inc:                                          ; preds = %if.end
  %6 = load i32, ptr %i, align 4, !dbg !90
  %inc = add nsw i32 %6, 1, !dbg !90
  store i32 %inc, ptr %i, align 4, !dbg !90
  br label %for.cond, !dbg !91, !llvm.loop !92

for.end:                                          ; preds = %for.cond
  ret void, !dbg !94
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @all_positive(i32 noundef %n) #0 !dbg !95 {
entry:
  %n.addr = alloca i32, align 4
  %ok = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !96, !DIExpression(), !97)
    #dbg_declare(ptr %ok, !98, !DIExpression(), !99)
  store i32 1, ptr %ok, align 4, !dbg !99
    #dbg_declare(ptr %i, !100, !DIExpression(), !102)
  store i32 0, ptr %i, align 4, !dbg !102
  br label %for.cond, !dbg !103

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !104
  %1 = load i32, ptr %n.addr, align 4, !dbg !106
  %cmp = icmp slt i32 %0, %1, !dbg !107
  br i1 %cmp, label %for.body, label %for.end, !dbg !108

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %ok, align 4, !dbg !109
  %tobool = icmp ne i32 %2, 0, !dbg !109
  br i1 %tobool, label %land.rhs, label %land.end, !dbg !110

land.rhs:                                         ; preds = %for.body
  %3 = load i32, ptr %i, align 4, !dbg !111
  %idxprom = sext i32 %3 to i64, !dbg !112
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !112
  %4 = load i32, ptr %arrayidx, align 4, !dbg !112
  %cmp1 = icmp sgt i32 %4, 0, !dbg !113
  br label %land.end

land.end:                                         ; preds = %land.rhs, %for.body
  %5 = phi i1 [ false, %for.body ], [ %cmp1, %land.rhs ], !dbg !114
  %land.ext = zext i1 %5 to i32, !dbg !110
  store i32 %land.ext, ptr %ok, align 4, !dbg !115
  br label %for.inc, !dbg !116

for.inc:                                          ; preds = %land.end
  %6 = load i32, ptr %i, align 4, !dbg !117
  %inc = add nsw i32 %6, 1, !dbg !117
  store i32 %inc, ptr %i, align 4, !dbg !117
  br label %for.cond, !dbg !118, !llvm.loop !119

for.end:                                          ; preds = %for.cond
  %7 = load i32, ptr %ok, align 4, !dbg !121
  ret i32 %7, !dbg !122
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local zeroext i1 @any_negative(i32 noundef %n) #0 !dbg !123 {
entry:
  %n.addr = alloca i32, align 4
  %any = alloca i8, align 1
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !127, !DIExpression(), !128)
    #dbg_declare(ptr %any, !129, !DIExpression(), !130)
  store i8 0, ptr %any, align 1, !dbg !130
    #dbg_declare(ptr %i, !131, !DIExpression(), !133)
  store i32 0, ptr %i, align 4, !dbg !133
  br label %for.cond, !dbg !134

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !135
  %1 = load i32, ptr %n.addr, align 4, !dbg !137
  %cmp = icmp slt i32 %0, %1, !dbg !138
  br i1 %cmp, label %for.body, label %for.end, !dbg !139

for.body:                                         ; preds = %for.cond
  %2 = load i8, ptr %any, align 1, !dbg !140
  %loadedv = trunc i8 %2 to i1, !dbg !140
  br i1 %loadedv, label %lor.end, label %lor.rhs, !dbg !141

lor.rhs:                                          ; preds = %for.body
  %3 = load i32, ptr %i, align 4, !dbg !142
  %idxprom = sext i32 %3 to i64, !dbg !143
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !143
  %4 = load i32, ptr %arrayidx, align 4, !dbg !143
  %cmp1 = icmp slt i32 %4, 0, !dbg !144
  br label %lor.end, !dbg !141

lor.end:                                          ; preds = %lor.rhs, %for.body
  %5 = phi i1 [ true, %for.body ], [ %cmp1, %lor.rhs ]
  %storedv = zext i1 %5 to i8, !dbg !145
  store i8 %storedv, ptr %any, align 1, !dbg !145
  br label %for.inc, !dbg !146

for.inc:                                          ; preds = %lor.end
  %6 = load i32, ptr %i, align 4, !dbg !147
  %inc = add nsw i32 %6, 1, !dbg !147
  store i32 %inc, ptr %i, align 4, !dbg !147
  br label %for.cond, !dbg !148, !llvm.loop !149

for.end:                                          ; preds = %for.cond
  %7 = load i8, ptr %any, align 1, !dbg !151
  %loadedv2 = trunc i8 %7 to i1, !dbg !151
  ret i1 %loadedv2, !dbg !152
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @so_far(i32 noundef %n) #0 !dbg !153 {
entry:
  %n.addr = alloca i32, align 4
  %ok = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !154, !DIExpression(), !155)
    #dbg_declare(ptr %ok, !156, !DIExpression(), !157)
  store i32 1, ptr %ok, align 4, !dbg !157
    #dbg_declare(ptr %i, !158, !DIExpression(), !160)
  store i32 0, ptr %i, align 4, !dbg !160
  br label %for.cond, !dbg !161

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !162
  %1 = load i32, ptr %n.addr, align 4, !dbg !164
  %cmp = icmp slt i32 %0, %1, !dbg !165
  br i1 %cmp, label %for.body, label %for.end, !dbg !166

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %ok, align 4, !dbg !167
  %tobool = icmp ne i32 %2, 0, !dbg !167
  br i1 %tobool, label %land.rhs, label %land.end, !dbg !168

land.rhs:                                         ; preds = %for.body
  %3 = load i32, ptr %i, align 4, !dbg !169
  %idxprom = sext i32 %3 to i64, !dbg !170
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !170
  %4 = load i32, ptr %arrayidx, align 4, !dbg !170
  %cmp1 = icmp sgt i32 %4, 0, !dbg !171
  br label %land.end

land.end:                                         ; preds = %land.rhs, %for.body
  %5 = phi i1 [ false, %for.body ], [ %cmp1, %land.rhs ], !dbg !172
  %land.ext = zext i1 %5 to i32, !dbg !168
  store i32 %land.ext, ptr %ok, align 4, !dbg !173
  %6 = load i32, ptr %i, align 4, !dbg !174
  %idxprom2 = sext i32 %6 to i64, !dbg !175
  %arrayidx3 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom2, !dbg !175
  store i32 %land.ext, ptr %arrayidx3, align 4, !dbg !176
  br label %for.inc, !dbg !175

for.inc:                                          ; preds = %land.end
  %7 = load i32, ptr %i, align 4, !dbg !177
  %inc = add nsw i32 %7, 1, !dbg !177
  store i32 %inc, ptr %i, align 4, !dbg !177
  br label %for.cond, !dbg !178, !llvm.loop !179

for.end:                                          ; preds = %for.cond
  ret void, !dbg !181
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @declared_inside(i32 noundef %n) #0 !dbg !182 {
entry:
  %n.addr = alloca i32, align 4
  %i = alloca i32, align 4
  %t = alloca [8 x i32], align 16
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !183, !DIExpression(), !184)
    #dbg_declare(ptr %i, !185, !DIExpression(), !187)
  store i32 0, ptr %i, align 4, !dbg !187
  br label %for.cond, !dbg !188

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !189
  %1 = load i32, ptr %n.addr, align 4, !dbg !191
  %cmp = icmp slt i32 %0, %1, !dbg !192
  br i1 %cmp, label %for.body, label %for.end, !dbg !193

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %t, !194, !DIExpression(), !199)
  %2 = load i32, ptr %i, align 4, !dbg !200
  %3 = load i32, ptr %i, align 4, !dbg !201
  %idxprom = sext i32 %3 to i64, !dbg !202
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !202
  %4 = load i32, ptr %arrayidx, align 4, !dbg !202
  %and = and i32 %4, 7, !dbg !203
  %idxprom1 = sext i32 %and to i64, !dbg !204
  %arrayidx2 = getelementptr inbounds [8 x i32], ptr %t, i64 0, i64 %idxprom1, !dbg !204
  store i32 %2, ptr %arrayidx2, align 4, !dbg !205
  %5 = load i32, ptr %i, align 4, !dbg !206
  %idxprom3 = sext i32 %5 to i64, !dbg !207
  %arrayidx4 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom3, !dbg !207
  %6 = load i32, ptr %arrayidx4, align 4, !dbg !207
  %and5 = and i32 %6, 7, !dbg !208
  %idxprom6 = sext i32 %and5 to i64, !dbg !209
  %arrayidx7 = getelementptr inbounds [8 x i32], ptr %t, i64 0, i64 %idxprom6, !dbg !209
  %7 = load i32, ptr %arrayidx7, align 4, !dbg !209
  %8 = load i32, ptr %i, align 4, !dbg !210
  %idxprom8 = sext i32 %8 to i64, !dbg !211
  %arrayidx9 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom8, !dbg !211
  store i32 %7, ptr %arrayidx9, align 4, !dbg !212
  br label %for.inc, !dbg !213

for.inc:                                          ; preds = %for.body
  %9 = load i32, ptr %i, align 4, !dbg !214
  %inc = add nsw i32 %9, 1, !dbg !214
  store i32 %inc, ptr %i, align 4, !dbg !214
  br label %for.cond, !dbg !215, !llvm.loop !216

for.end:                                          ; preds = %for.cond
  ret void, !dbg !218
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @declared_outside(i32 noundef %n) #0 !dbg !219 {
entry:
  %n.addr = alloca i32, align 4
  %t = alloca [8 x i32], align 16
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !220, !DIExpression(), !221)
    #dbg_declare(ptr %t, !222, !DIExpression(), !223)
  call void @llvm.memset.p0.i64(ptr align 16 %t, i8 0, i64 32, i1 false), !dbg !223
    #dbg_declare(ptr %i, !224, !DIExpression(), !226)
  store i32 0, ptr %i, align 4, !dbg !226
  br label %for.cond, !dbg !227

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !228
  %1 = load i32, ptr %n.addr, align 4, !dbg !230
  %cmp = icmp slt i32 %0, %1, !dbg !231
  br i1 %cmp, label %for.body, label %for.end, !dbg !232

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !233
  %3 = load i32, ptr %i, align 4, !dbg !235
  %idxprom = sext i32 %3 to i64, !dbg !236
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !236
  %4 = load i32, ptr %arrayidx, align 4, !dbg !236
  %and = and i32 %4, 7, !dbg !237
  %idxprom1 = sext i32 %and to i64, !dbg !238
  %arrayidx2 = getelementptr inbounds [8 x i32], ptr %t, i64 0, i64 %idxprom1, !dbg !238
  store i32 %2, ptr %arrayidx2, align 4, !dbg !239
  %arrayidx3 = getelementptr inbounds [8 x i32], ptr %t, i64 0, i64 3, !dbg !240
  %5 = load i32, ptr %arrayidx3, align 4, !dbg !240
  %6 = load i32, ptr %i, align 4, !dbg !241
  %idxprom4 = sext i32 %6 to i64, !dbg !242
  %arrayidx5 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom4, !dbg !242
  store i32 %5, ptr %arrayidx5, align 4, !dbg !243
  br label %for.inc, !dbg !244

for.inc:                                          ; preds = %for.body
  %7 = load i32, ptr %i, align 4, !dbg !245
  %inc = add nsw i32 %7, 1, !dbg !245
  store i32 %inc, ptr %i, align 4, !dbg !245
  br label %for.cond, !dbg !246, !llvm.loop !247

for.end:                                          ; preds = %for.cond
  ret void, !dbg !249
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @reads_errno(i32 noundef %n, ptr noalias noundef %x) #0 !dbg !250 {
entry:
  %n.addr = alloca i32, align 4
  %x.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !256, !DIExpression(), !257)
  store ptr %x, ptr %x.addr, align 8
    #dbg_declare(ptr %x.addr, !258, !DIExpression(), !259)
    #dbg_declare(ptr %i, !260, !DIExpression(), !262)
  store i32 0, ptr %i, align 4, !dbg !262
  br label %for.cond, !dbg !263

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !264
  %1 = load i32, ptr %n.addr, align 4, !dbg !266
  %cmp = icmp slt i32 %0, %1, !dbg !267
  br i1 %cmp, label %for.body, label %for.end, !dbg !268

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %x.addr, align 8, !dbg !269
  %3 = load i32, ptr %i, align 4, !dbg !270
  %idxprom = sext i32 %3 to i64, !dbg !269
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %idxprom, !dbg !269
  %4 = load double, ptr %arrayidx, align 8, !dbg !269
  %call = call double @log(double noundef %4) #6, !dbg !271
  %5 = load ptr, ptr %x.addr, align 8, !dbg !272
  %6 = load i32, ptr %i, align 4, !dbg !273
  %idxprom1 = sext i32 %6 to i64, !dbg !272
  %arrayidx2 = getelementptr inbounds double, ptr %5, i64 %idxprom1, !dbg !272
  store double %call, ptr %arrayidx2, align 8, !dbg !274
  %call3 = call ptr @__errno_location() #7, !dbg !275
  %7 = load i32, ptr %call3, align 4, !dbg !275
  %8 = load i32, ptr %i, align 4, !dbg !276
  %idxprom4 = sext i32 %8 to i64, !dbg !277
  %arrayidx5 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom4, !dbg !277
  store i32 %7, ptr %arrayidx5, align 4, !dbg !278
  br label %for.inc, !dbg !272

for.inc:                                          ; preds = %for.body
  %9 = load i32, ptr %i, align 4, !dbg !279
  %inc = add nsw i32 %9, 1, !dbg !279
  store i32 %inc, ptr %i, align 4, !dbg !279
  br label %for.cond, !dbg !280, !llvm.loop !281

for.end:                                          ; preds = %for.cond
  ret void, !dbg !283
}

; Function Attrs: nounwind
declare double @log(double noundef) #2

; Function Attrs: nounwind willreturn memory(none)
declare ptr @__errno_location() #3

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @next_door(i32 noundef %n, ptr noundef %p, ptr noundef %q) #0 !dbg !284 {
entry:
  %n.addr = alloca i32, align 4
  %p.addr = alloca ptr, align 8
  %q.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !288, !DIExpression(), !289)
  store ptr %p, ptr %p.addr, align 8
    #dbg_declare(ptr %p.addr, !290, !DIExpression(), !291)
  store ptr %q, ptr %q.addr, align 8
    #dbg_declare(ptr %q.addr, !292, !DIExpression(), !293)
  %0 = load ptr, ptr %q.addr, align 8, !dbg !294
  %1 = load ptr, ptr %p.addr, align 8, !dbg !296
  %add.ptr = getelementptr inbounds i32, ptr %1, i64 1, !dbg !297
  %cmp = icmp eq ptr %0, %add.ptr, !dbg !298
  br i1 %cmp, label %if.then, label %if.end, !dbg !298

if.then:                                          ; preds = %entry
    #dbg_declare(ptr %i, !299, !DIExpression(), !301)
  store i32 0, ptr %i, align 4, !dbg !301
  br label %for.cond, !dbg !302

for.cond:                                         ; preds = %for.inc, %if.then
  %2 = load i32, ptr %i, align 4, !dbg !303
  %3 = load i32, ptr %n.addr, align 4, !dbg !305
  %cmp1 = icmp slt i32 %2, %3, !dbg !306
  br i1 %cmp1, label %for.body, label %for.end, !dbg !307

for.body:                                         ; preds = %for.cond
  %4 = load ptr, ptr %q.addr, align 8, !dbg !308
  %5 = load i32, ptr %i, align 4, !dbg !309
  %idxprom = sext i32 %5 to i64, !dbg !308
  %arrayidx = getelementptr inbounds i32, ptr %4, i64 %idxprom, !dbg !308
  %6 = load i32, ptr %arrayidx, align 4, !dbg !308
  %7 = load ptr, ptr %p.addr, align 8, !dbg !310
  %8 = load i32, ptr %i, align 4, !dbg !311
  %idxprom2 = sext i32 %8 to i64, !dbg !310
  %arrayidx3 = getelementptr inbounds i32, ptr %7, i64 %idxprom2, !dbg !310
  store i32 %6, ptr %arrayidx3, align 4, !dbg !312
  br label %for.inc, !dbg !310

for.inc:                                          ; preds = %for.body
  %9 = load i32, ptr %i, align 4, !dbg !313
  %inc = add nsw i32 %9, 1, !dbg !313
  store i32 %inc, ptr %i, align 4, !dbg !313
  br label %for.cond, !dbg !314, !llvm.loop !315

for.end:                                          ; preds = %for.cond
  br label %if.end, !dbg !316

if.end:                                           ; preds = %for.end, %entry
  ret void, !dbg !317
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @moved_there(i32 noundef %n, ptr noundef %p, ptr noundef %q) #0 !dbg !318 {
entry:
  %n.addr = alloca i32, align 4
  %p.addr = alloca ptr, align 8
  %q.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !319, !DIExpression(), !320)
  store ptr %p, ptr %p.addr, align 8
    #dbg_declare(ptr %p.addr, !321, !DIExpression(), !322)
  store ptr %q, ptr %q.addr, align 8
    #dbg_declare(ptr %q.addr, !323, !DIExpression(), !324)
  %0 = load ptr, ptr %p.addr, align 8, !dbg !325
  %1 = load ptr, ptr %q.addr, align 8, !dbg !326
  %sub.ptr.lhs.cast = ptrtoint ptr %0 to i64, !dbg !327
  %sub.ptr.rhs.cast = ptrtoint ptr %1 to i64, !dbg !327
  %sub.ptr.sub = sub i64 %sub.ptr.lhs.cast, %sub.ptr.rhs.cast, !dbg !327
  %sub.ptr.div = sdiv exact i64 %sub.ptr.sub, 4, !dbg !327
  %add = add nsw i64 %sub.ptr.div, 1, !dbg !328
  %2 = load ptr, ptr %q.addr, align 8, !dbg !329
  %add.ptr = getelementptr inbounds i32, ptr %2, i64 %add, !dbg !329
  store ptr %add.ptr, ptr %q.addr, align 8, !dbg !329
    #dbg_declare(ptr %i, !330, !DIExpression(), !332)
  store i32 0, ptr %i, align 4, !dbg !332
  br label %for.cond, !dbg !333

for.cond:                                         ; preds = %for.inc, %entry
  %3 = load i32, ptr %i, align 4, !dbg !334
  %4 = load i32, ptr %n.addr, align 4, !dbg !336
  %cmp = icmp slt i32 %3, %4, !dbg !337
  br i1 %cmp, label %for.body, label %for.end, !dbg !338

for.body:                                         ; preds = %for.cond
  %5 = load ptr, ptr %q.addr, align 8, !dbg !339
  %6 = load i32, ptr %i, align 4, !dbg !340
  %idxprom = sext i32 %6 to i64, !dbg !339
  %arrayidx = getelementptr inbounds i32, ptr %5, i64 %idxprom, !dbg !339
  %7 = load i32, ptr %arrayidx, align 4, !dbg !339
  %8 = load ptr, ptr %p.addr, align 8, !dbg !341
  %9 = load i32, ptr %i, align 4, !dbg !342
  %idxprom1 = sext i32 %9 to i64, !dbg !341
  %arrayidx2 = getelementptr inbounds i32, ptr %8, i64 %idxprom1, !dbg !341
  store i32 %7, ptr %arrayidx2, align 4, !dbg !343
  br label %for.inc, !dbg !341

for.inc:                                          ; preds = %for.body
  %10 = load i32, ptr %i, align 4, !dbg !344
  %inc = add nsw i32 %10, 1, !dbg !344
  store i32 %inc, ptr %i, align 4, !dbg !344
  br label %for.cond, !dbg !345, !llvm.loop !346

for.end:                                          ; preds = %for.cond
  ret void, !dbg !348
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @set_twice(i32 noundef %n) #0 !dbg !349 {
entry:
  %n.addr = alloca i32, align 4
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !350, !DIExpression(), !351)
    #dbg_declare(ptr %t, !352, !DIExpression(), !353)
  store i32 0, ptr %t, align 4, !dbg !353
    #dbg_declare(ptr %i, !354, !DIExpression(), !356)
  store i32 0, ptr %i, align 4, !dbg !356
  br label %for.cond, !dbg !357

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !358
  %1 = load i32, ptr %n.addr, align 4, !dbg !360
  %cmp = icmp slt i32 %0, %1, !dbg !361
  br i1 %cmp, label %for.body, label %for.end, !dbg !362

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !363
  %cmp1 = icmp slt i32 %2, 3, !dbg !366
  br i1 %cmp1, label %if.then, label %if.end, !dbg !366

if.then:                                          ; preds = %for.body
  %3 = load i32, ptr %i, align 4, !dbg !367
  %idxprom = sext i32 %3 to i64, !dbg !368
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !368
  %4 = load i32, ptr %arrayidx, align 4, !dbg !368
  store i32 %4, ptr %t, align 4, !dbg !369
  br label %if.end, !dbg !370

if.end:                                           ; preds = %if.then, %for.body
  %5 = load i32, ptr %i, align 4, !dbg !371
  %cmp2 = icmp eq i32 %5, 5, !dbg !373
  br i1 %cmp2, label %if.then3, label %if.end4, !dbg !373

if.then3:                                         ; preds = %if.end
  %6 = load i32, ptr %t, align 4, !dbg !374
  store i32 %6, ptr @b, align 16, !dbg !375
  br label %if.end4, !dbg !376

if.end4:                                          ; preds = %if.then3, %if.end
  br label %for.inc, !dbg !377

for.inc:                                          ; preds = %if.end4
  %7 = load i32, ptr %i, align 4, !dbg !378
  %inc = add nsw i32 %7, 1, !dbg !378
  store i32 %inc, ptr %i, align 4, !dbg !378
  br label %for.cond, !dbg !379, !llvm.loop !380

for.end:                                          ; preds = %for.cond
  ret void, !dbg !382
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @four_arrays(i32 noundef %n, ptr noundef %p, ptr noundef %q, ptr noundef %x, ptr noundef %y) #0 !dbg !383 {
entry:
  %n.addr = alloca i32, align 4
  %p.addr = alloca ptr, align 8
  %q.addr = alloca ptr, align 8
  %x.addr = alloca ptr, align 8
  %y.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !386, !DIExpression(), !387)
  store ptr %p, ptr %p.addr, align 8
    #dbg_declare(ptr %p.addr, !388, !DIExpression(), !389)
  store ptr %q, ptr %q.addr, align 8
    #dbg_declare(ptr %q.addr, !390, !DIExpression(), !391)
  store ptr %x, ptr %x.addr, align 8
    #dbg_declare(ptr %x.addr, !392, !DIExpression(), !393)
  store ptr %y, ptr %y.addr, align 8
    #dbg_declare(ptr %y.addr, !394, !DIExpression(), !395)
    #dbg_declare(ptr %i, !396, !DIExpression(), !398)
  store i32 0, ptr %i, align 4, !dbg !398
  br label %for.cond, !dbg !399

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !400
  %1 = load i32, ptr %n.addr, align 4, !dbg !402
  %cmp = icmp slt i32 %0, %1, !dbg !403
  br i1 %cmp, label %for.body, label %for.end, !dbg !404

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %x.addr, align 8, !dbg !405
  %3 = load i32, ptr %i, align 4, !dbg !406
  %idxprom = sext i32 %3 to i64, !dbg !405
  %arrayidx = getelementptr inbounds i32, ptr %2, i64 %idxprom, !dbg !405
  %4 = load i32, ptr %arrayidx, align 4, !dbg !405
  %5 = load ptr, ptr %p.addr, align 8, !dbg !407
  %6 = load i32, ptr %i, align 4, !dbg !408
  %idxprom1 = sext i32 %6 to i64, !dbg !407
  %arrayidx2 = getelementptr inbounds i32, ptr %5, i64 %idxprom1, !dbg !407
  store i32 %4, ptr %arrayidx2, align 4, !dbg !409
  %7 = load ptr, ptr %y.addr, align 8, !dbg !410
  %8 = load i32, ptr %i, align 4, !dbg !411
  %idxprom3 = sext i32 %8 to i64, !dbg !410
  %arrayidx4 = getelementptr inbounds i32, ptr %7, i64 %idxprom3, !dbg !410
  %9 = load i32, ptr %arrayidx4, align 4, !dbg !410
  %10 = load ptr, ptr %q.addr, align 8, !dbg !412
  %11 = load i32, ptr %i, align 4, !dbg !413
  %idxprom5 = sext i32 %11 to i64, !dbg !412
  %arrayidx6 = getelementptr inbounds i32, ptr %10, i64 %idxprom5, !dbg !412
  store i32 %9, ptr %arrayidx6, align 4, !dbg !414
  br label %for.inc, !dbg !407

for.inc:                                          ; preds = %for.body
  %12 = load i32, ptr %i, align 4, !dbg !415
  %inc = add nsw i32 %12, 1, !dbg !415
  store i32 %inc, ptr %i, align 4, !dbg !415
  br label %for.cond, !dbg !416, !llvm.loop !417

for.end:                                          ; preds = %for.cond
  ret void, !dbg !419
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @shifted(i32 noundef %n, i32 noundef %by) #0 !dbg !420 {
entry:
  %n.addr = alloca i32, align 4
  %by.addr = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !423, !DIExpression(), !424)
  store i32 %by, ptr %by.addr, align 4
    #dbg_declare(ptr %by.addr, !425, !DIExpression(), !426)
    #dbg_declare(ptr %i, !427, !DIExpression(), !429)
  store i32 0, ptr %i, align 4, !dbg !429
  br label %for.cond, !dbg !430

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !431
  %1 = load i32, ptr %n.addr, align 4, !dbg !433
  %cmp = icmp slt i32 %0, %1, !dbg !434
  br i1 %cmp, label %for.body, label %for.end, !dbg !435

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !436
  %3 = load i32, ptr %by.addr, align 4, !dbg !437
  %add = add nsw i32 %2, %3, !dbg !438
  %idxprom = sext i32 %add to i64, !dbg !439
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !439
  %4 = load i32, ptr %arrayidx, align 4, !dbg !439
  %5 = load i32, ptr %i, align 4, !dbg !440
  %idxprom1 = sext i32 %5 to i64, !dbg !441
  %arrayidx2 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom1, !dbg !441
  store i32 %4, ptr %arrayidx2, align 4, !dbg !442
  br label %for.inc, !dbg !441

for.inc:                                          ; preds = %for.body
  %6 = load i32, ptr %i, align 4, !dbg !443
  %inc = add nsw i32 %6, 1, !dbg !443
  store i32 %inc, ptr %i, align 4, !dbg !443
  br label %for.cond, !dbg !444, !llvm.loop !445

for.end:                                          ; preds = %for.cond
  ret void, !dbg !447
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @within_reach(i32 noundef %n, ptr noundef %p, ptr noundef %q) #0 !dbg !448 {
entry:
  %n.addr = alloca i32, align 4
  %p.addr = alloca ptr, align 8
  %q.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !449, !DIExpression(), !450)
  store ptr %p, ptr %p.addr, align 8
    #dbg_declare(ptr %p.addr, !451, !DIExpression(), !452)
  store ptr %q, ptr %q.addr, align 8
    #dbg_declare(ptr %q.addr, !453, !DIExpression(), !454)
  %0 = load ptr, ptr %q.addr, align 8, !dbg !455
  %1 = load ptr, ptr %p.addr, align 8, !dbg !457
  %cmp = icmp ugt ptr %0, %1, !dbg !458
  br i1 %cmp, label %land.lhs.true, label %if.end, !dbg !459

land.lhs.true:                                    ; preds = %entry
  %2 = load ptr, ptr %q.addr, align 8, !dbg !460
  %3 = load ptr, ptr %p.addr, align 8, !dbg !461
  %sub.ptr.lhs.cast = ptrtoint ptr %2 to i64, !dbg !462
  %sub.ptr.rhs.cast = ptrtoint ptr %3 to i64, !dbg !462
  %sub.ptr.sub = sub i64 %sub.ptr.lhs.cast, %sub.ptr.rhs.cast, !dbg !462
  %sub.ptr.div = sdiv exact i64 %sub.ptr.sub, 4, !dbg !462
  %4 = load i32, ptr %n.addr, align 4, !dbg !463
  %conv = sext i32 %4 to i64, !dbg !463
  %cmp1 = icmp slt i64 %sub.ptr.div, %conv, !dbg !464
  br i1 %cmp1, label %if.then, label %if.end, !dbg !459

if.then:                                          ; preds = %land.lhs.true
    #dbg_declare(ptr %i, !465, !DIExpression(), !467)
  store i32 0, ptr %i, align 4, !dbg !467
  br label %for.cond, !dbg !468

for.cond:                                         ; preds = %for.inc, %if.then
  %5 = load i32, ptr %i, align 4, !dbg !469
  %6 = load i32, ptr %n.addr, align 4, !dbg !471
  %cmp3 = icmp slt i32 %5, %6, !dbg !472
  br i1 %cmp3, label %for.body, label %for.end, !dbg !473

for.body:                                         ; preds = %for.cond
  %7 = load ptr, ptr %q.addr, align 8, !dbg !474
  %8 = load i32, ptr %i, align 4, !dbg !475
  %idxprom = sext i32 %8 to i64, !dbg !474
  %arrayidx = getelementptr inbounds i32, ptr %7, i64 %idxprom, !dbg !474
  %9 = load i32, ptr %arrayidx, align 4, !dbg !474
  %10 = load ptr, ptr %p.addr, align 8, !dbg !476
  %11 = load i32, ptr %i, align 4, !dbg !477
  %idxprom5 = sext i32 %11 to i64, !dbg !476
  %arrayidx6 = getelementptr inbounds i32, ptr %10, i64 %idxprom5, !dbg !476
  store i32 %9, ptr %arrayidx6, align 4, !dbg !478
  br label %for.inc, !dbg !476

for.inc:                                          ; preds = %for.body
  %12 = load i32, ptr %i, align 4, !dbg !479
  %inc = add nsw i32 %12, 1, !dbg !479
  store i32 %inc, ptr %i, align 4, !dbg !479
  br label %for.cond, !dbg !480, !llvm.loop !481

for.end:                                          ; preds = %for.cond
  br label %if.end, !dbg !482

if.end:                                           ; preds = %for.end, %land.lhs.true, %entry
  ret void, !dbg !483
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @out_of_reach(i32 noundef %n, ptr noundef %p, ptr noundef %q) #0 !dbg !484 {
entry:
  %n.addr = alloca i32, align 4
  %p.addr = alloca ptr, align 8
  %q.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !485, !DIExpression(), !486)
  store ptr %p, ptr %p.addr, align 8
    #dbg_declare(ptr %p.addr, !487, !DIExpression(), !488)
  store ptr %q, ptr %q.addr, align 8
    #dbg_declare(ptr %q.addr, !489, !DIExpression(), !490)
  %0 = load ptr, ptr %p.addr, align 8, !dbg !491
  %1 = load ptr, ptr %q.addr, align 8, !dbg !493
  %cmp = icmp ne ptr %0, %1, !dbg !494
  br i1 %cmp, label %land.lhs.true, label %if.end, !dbg !495

land.lhs.true:                                    ; preds = %entry
  %2 = load ptr, ptr %p.addr, align 8, !dbg !496
  %3 = load i32, ptr %n.addr, align 4, !dbg !497
  %idx.ext = sext i32 %3 to i64, !dbg !498
  %add.ptr = getelementptr inbounds i32, ptr %2, i64 %idx.ext, !dbg !498
  %4 = load ptr, ptr %q.addr, align 8, !dbg !499
  %cmp1 = icmp ule ptr %add.ptr, %4, !dbg !500
  br i1 %cmp1, label %if.then, label %if.end, !dbg !495

if.then:                                          ; preds = %land.lhs.true
    #dbg_declare(ptr %i, !501, !DIExpression(), !503)
  store i32 0, ptr %i, align 4, !dbg !503
  br label %for.cond, !dbg !504

for.cond:                                         ; preds = %for.inc, %if.then
  %5 = load i32, ptr %i, align 4, !dbg !505
  %6 = load i32, ptr %n.addr, align 4, !dbg !507
  %cmp2 = icmp slt i32 %5, %6, !dbg !508
  br i1 %cmp2, label %for.body, label %for.end, !dbg !509

for.body:                                         ; preds = %for.cond
  %7 = load ptr, ptr %q.addr, align 8, !dbg !510
  %8 = load i32, ptr %i, align 4, !dbg !511
  %idxprom = sext i32 %8 to i64, !dbg !510
  %arrayidx = getelementptr inbounds i32, ptr %7, i64 %idxprom, !dbg !510
  %9 = load i32, ptr %arrayidx, align 4, !dbg !510
  %10 = load ptr, ptr %p.addr, align 8, !dbg !512
  %11 = load i32, ptr %i, align 4, !dbg !513
  %idxprom3 = sext i32 %11 to i64, !dbg !512
  %arrayidx4 = getelementptr inbounds i32, ptr %10, i64 %idxprom3, !dbg !512
  store i32 %9, ptr %arrayidx4, align 4, !dbg !514
  br label %for.inc, !dbg !512

for.inc:                                          ; preds = %for.body
  %12 = load i32, ptr %i, align 4, !dbg !515
  %inc = add nsw i32 %12, 1, !dbg !515
  store i32 %inc, ptr %i, align 4, !dbg !515
  br label %for.cond, !dbg !516, !llvm.loop !517

for.end:                                          ; preds = %for.cond
  br label %if.end, !dbg !518

if.end:                                           ; preds = %for.end, %land.lhs.true, %entry
  ret void, !dbg !519
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @converted(i32 noundef %n) #0 !dbg !520 {
entry:
  %n.addr = alloca i32, align 4
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !521, !DIExpression(), !522)
    #dbg_declare(ptr %t, !523, !DIExpression(), !524)
  store i32 0, ptr %t, align 4, !dbg !524
    #dbg_declare(ptr %i, !525, !DIExpression(), !527)
  store i32 0, ptr %i, align 4, !dbg !527
  br label %for.cond, !dbg !528

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !529
  %1 = load i32, ptr %n.addr, align 4, !dbg !531
  %cmp = icmp slt i32 %0, %1, !dbg !532
  br i1 %cmp, label %for.body, label %for.end, !dbg !533

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !534
  %idxprom = sext i32 %2 to i64, !dbg !537
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !537
  %3 = load i32, ptr %arrayidx, align 4, !dbg !537
  %conv = sitofp i32 %3 to float, !dbg !538
  %cmp1 = fcmp olt float %conv, 0x4415AF1D80000000, !dbg !539
  br i1 %cmp1, label %if.then, label %if.end, !dbg !539

if.then:                                          ; preds = %for.body
  %4 = load i32, ptr %i, align 4, !dbg !540
  store i32 %4, ptr %t, align 4, !dbg !541
  br label %if.end, !dbg !542

if.end:                                           ; preds = %if.then, %for.body
  %5 = load i32, ptr %t, align 4, !dbg !543
  %6 = load i32, ptr %i, align 4, !dbg !544
  %idxprom3 = sext i32 %6 to i64, !dbg !545
  %arrayidx4 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom3, !dbg !545
  store i32 %5, ptr %arrayidx4, align 4, !dbg !546
  br label %for.inc, !dbg !547

for.inc:                                          ; preds = %if.end
  %7 = load i32, ptr %i, align 4, !dbg !548
  %inc = add nsw i32 %7, 1, !dbg !548
  store i32 %inc, ptr %i, align 4, !dbg !548
  br label %for.cond, !dbg !549, !llvm.loop !550

for.end:                                          ; preds = %for.cond
  ret void, !dbg !552
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @truncated(double noundef %x) #0 !dbg !553 {
entry:
  %x.addr = alloca double, align 8
  %i = alloca i32, align 4
  %n = alloca i32, align 4
  store double %x, ptr %x.addr, align 8
    #dbg_declare(ptr %x.addr, !556, !DIExpression(), !557)
  %0 = load double, ptr %x.addr, align 8, !dbg !558
  %cmp = fcmp olt double %0, 5.000000e+00, !dbg !560
  br i1 %cmp, label %if.then, label %if.end, !dbg !560

if.then:                                          ; preds = %entry
    #dbg_declare(ptr %i, !561, !DIExpression(), !563)
  store i32 0, ptr %i, align 4, !dbg !563
    #dbg_declare(ptr %n, !564, !DIExpression(), !565)
  %1 = load double, ptr %x.addr, align 8, !dbg !566
  %conv = fptosi double %1 to i32, !dbg !566
  store i32 %conv, ptr %n, align 4, !dbg !565
  br label %for.cond, !dbg !567

for.cond:                                         ; preds = %for.inc, %if.then
  %2 = load i32, ptr %i, align 4, !dbg !568
  %3 = load i32, ptr %n, align 4, !dbg !570
  %cmp1 = icmp slt i32 %2, %3, !dbg !571
  br i1 %cmp1, label %for.body, label %for.end, !dbg !572

for.body:                                         ; preds = %for.cond
  %4 = load i32, ptr %i, align 4, !dbg !573
  %add = add nsw i32 %4, 5, !dbg !574
  %idxprom = sext i32 %add to i64, !dbg !575
  %arrayidx = getelementptr inbounds [96 x i32], ptr @square, i64 0, i64 %idxprom, !dbg !575
  %5 = load i32, ptr %arrayidx, align 4, !dbg !575
  %6 = load i32, ptr %i, align 4, !dbg !576
  %idxprom3 = sext i32 %6 to i64, !dbg !577
  %arrayidx4 = getelementptr inbounds [96 x i32], ptr @square, i64 0, i64 %idxprom3, !dbg !577
  store i32 %5, ptr %arrayidx4, align 4, !dbg !578
  br label %for.inc, !dbg !577

for.inc:                                          ; preds = %for.body
  %7 = load i32, ptr %i, align 4, !dbg !579
  %inc = add nsw i32 %7, 1, !dbg !579
  store i32 %inc, ptr %i, align 4, !dbg !579
  br label %for.cond, !dbg !580, !llvm.loop !581

for.end:                                          ; preds = %for.cond
  br label %if.end, !dbg !582

if.end:                                           ; preds = %for.end, %entry
  ret void, !dbg !583
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @found_early(i32 noundef %n) #0 !dbg !584 {
entry:
  %n.addr = alloca i32, align 4
  %t = alloca i32, align 4
  %j = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !585, !DIExpression(), !586)
    #dbg_declare(ptr %t, !587, !DIExpression(), !588)
  store i32 0, ptr %t, align 4, !dbg !588
    #dbg_declare(ptr %j, !589, !DIExpression(), !590)
    #dbg_declare(ptr %i, !591, !DIExpression(), !593)
  store i32 0, ptr %i, align 4, !dbg !593
  br label %for.cond, !dbg !594

for.cond:                                         ; preds = %for.inc11, %entry
  %0 = load i32, ptr %i, align 4, !dbg !595
  %1 = load i32, ptr %n.addr, align 4, !dbg !597
  %cmp = icmp slt i32 %0, %1, !dbg !598
  br i1 %cmp, label %for.body, label %for.end13, !dbg !599

for.body:                                         ; preds = %for.cond
  store i32 0, ptr %j, align 4, !dbg !600
  br label %for.cond1, !dbg !603

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %j, align 4, !dbg !604
  %cmp2 = icmp slt i32 %2, 9, !dbg !606
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !607

for.body3:                                        ; preds = %for.cond1
  %3 = load i32, ptr %i, align 4, !dbg !608
  %idxprom = sext i32 %3 to i64, !dbg !610
  %arrayidx = getelementptr inbounds [96 x [96 x i32]], ptr @square, i64 0, i64 %idxprom, !dbg !610
  %4 = load i32, ptr %j, align 4, !dbg !611
  %idxprom4 = sext i32 %4 to i64, !dbg !610
  %arrayidx5 = getelementptr inbounds [96 x i32], ptr %arrayidx, i64 0, i64 %idxprom4, !dbg !610
  %5 = load i32, ptr %arrayidx5, align 4, !dbg !610
  %tobool = icmp ne i32 %5, 0, !dbg !610
  br i1 %tobool, label %if.then, label %if.end, !dbg !610

if.then:                                          ; preds = %for.body3
  %6 = load i32, ptr %j, align 4, !dbg !612
  store i32 %6, ptr %t, align 4, !dbg !614
  br label %for.end, !dbg !615

if.end:                                           ; preds = %for.body3
  br label %for.inc, !dbg !616

for.inc:                                          ; preds = %if.end
  %7 = load i32, ptr %j, align 4, !dbg !617
  %inc = add nsw i32 %7, 1, !dbg !617
  store i32 %inc, ptr %j, align 4, !dbg !617
  br label %for.cond1, !dbg !618, !llvm.loop !619

for.end:                                          ; preds = %if.then, %for.cond1
  %8 = load i32, ptr %j, align 4, !dbg !621
  %cmp6 = icmp slt i32 %8, 9, !dbg !623
  br i1 %cmp6, label %if.then7, label %if.end10, !dbg !623

if.then7:                                         ; preds = %for.end
  %9 = load i32, ptr %t, align 4, !dbg !624
  %10 = load i32, ptr %i, align 4, !dbg !625
  %idxprom8 = sext i32 %10 to i64, !dbg !626
  %arrayidx9 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom8, !dbg !626
  store i32 %9, ptr %arrayidx9, align 4, !dbg !627
  br label %if.end10, !dbg !626

if.end10:                                         ; preds = %if.then7, %for.end
  br label %for.inc11, !dbg !628

for.inc11:                                        ; preds = %if.end10
  %11 = load i32, ptr %i, align 4, !dbg !629
  %inc12 = add nsw i32 %11, 1, !dbg !629
  store i32 %inc12, ptr %i, align 4, !dbg !629
  br label %for.cond, !dbg !630, !llvm.loop !631

for.end13:                                        ; preds = %for.cond
  ret void, !dbg !633
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @loaded_trips(i32 noundef %n) #0 !dbg !634 {
entry:
  %n.addr = alloca i32, align 4
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !635, !DIExpression(), !636)
    #dbg_declare(ptr %t, !637, !DIExpression(), !638)
  store i32 0, ptr %t, align 4, !dbg !638
    #dbg_declare(ptr %i, !639, !DIExpression(), !641)
  store i32 0, ptr %i, align 4, !dbg !641
  br label %for.cond, !dbg !642

for.cond:                                         ; preds = %for.inc9, %entry
  %0 = load i32, ptr %i, align 4, !dbg !643
  %1 = load i32, ptr %n.addr, align 4, !dbg !645
  %cmp = icmp slt i32 %0, %1, !dbg !646
  br i1 %cmp, label %for.body, label %for.end11, !dbg !647

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %j, !648, !DIExpression(), !651)
  store i32 0, ptr %j, align 4, !dbg !651
  br label %for.cond1, !dbg !652

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %j, align 4, !dbg !653
  %3 = load i32, ptr %i, align 4, !dbg !655
  %idxprom = sext i32 %3 to i64, !dbg !656
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !656
  %4 = load i32, ptr %arrayidx, align 4, !dbg !656
  %cmp2 = icmp slt i32 %2, %4, !dbg !657
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !658

for.body3:                                        ; preds = %for.cond1
  %5 = load i32, ptr %j, align 4, !dbg !659
  store i32 %5, ptr %t, align 4, !dbg !660
  br label %for.inc, !dbg !661

for.inc:                                          ; preds = %for.body3
  %6 = load i32, ptr %j, align 4, !dbg !662
  %inc = add nsw i32 %6, 1, !dbg !662
  store i32 %inc, ptr %j, align 4, !dbg !662
  br label %for.cond1, !dbg !663, !llvm.loop !664

for.end:                                          ; preds = %for.cond1
  %7 = load i32, ptr %i, align 4, !dbg !666
  %idxprom4 = sext i32 %7 to i64, !dbg !668
  %arrayidx5 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom4, !dbg !668
  %8 = load i32, ptr %arrayidx5, align 4, !dbg !668
  %cmp6 = icmp sgt i32 %8, 0, !dbg !669
  br i1 %cmp6, label %if.then, label %if.end, !dbg !669

if.then:                                          ; preds = %for.end
  %9 = load i32, ptr %t, align 4, !dbg !670
  %10 = load i32, ptr %i, align 4, !dbg !671
  %idxprom7 = sext i32 %10 to i64, !dbg !672
  %arrayidx8 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom7, !dbg !672
  store i32 %9, ptr %arrayidx8, align 4, !dbg !673
  br label %if.end, !dbg !672

if.end:                                           ; preds = %if.then, %for.end
  br label %for.inc9, !dbg !674

for.inc9:                                         ; preds = %if.end
  %11 = load i32, ptr %i, align 4, !dbg !675
  %inc10 = add nsw i32 %11, 1, !dbg !675
  store i32 %inc10, ptr %i, align 4, !dbg !675
  br label %for.cond, !dbg !676, !llvm.loop !677

for.end11:                                        ; preds = %for.cond
  ret void, !dbg !679
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @own_bits(i32 noundef %n) #0 !dbg !680 {
entry:
  %n.addr = alloca i32, align 4
  %own = alloca %struct.Bits, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !681, !DIExpression(), !682)
    #dbg_declare(ptr %own, !683, !DIExpression(), !684)
  call void @llvm.memset.p0.i64(ptr align 4 %own, i8 0, i64 4, i1 false), !dbg !684
    #dbg_declare(ptr %i, !685, !DIExpression(), !687)
  store i32 0, ptr %i, align 4, !dbg !687
  br label %for.cond, !dbg !688

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !689
  %1 = load i32, ptr %n.addr, align 4, !dbg !691
  %cmp = icmp slt i32 %0, %1, !dbg !692
  br i1 %cmp, label %for.body, label %for.end, !dbg !693

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !694
  %3 = trunc i32 %2 to i8, !dbg !696
  %bf.load = load i8, ptr %own, align 4, !dbg !696
  %bf.value = and i8 %3, 7, !dbg !696
  %bf.clear = and i8 %bf.load, -8, !dbg !696
  %bf.set = or i8 %bf.clear, %bf.value, !dbg !696
  store i8 %bf.set, ptr %own, align 4, !dbg !696
  %bf.result.cast = zext i8 %bf.value to i32, !dbg !696
  %bf.load1 = load i8, ptr %own, align 4, !dbg !697
  %bf.clear2 = and i8 %bf.load1, 7, !dbg !697
  %bf.cast = zext i8 %bf.clear2 to i32, !dbg !697
  %4 = load i32, ptr %i, align 4, !dbg !698
  %idxprom = sext i32 %4 to i64, !dbg !699
  %arrayidx = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom, !dbg !699
  store i32 %bf.cast, ptr %arrayidx, align 4, !dbg !700
  br label %for.inc, !dbg !701

for.inc:                                          ; preds = %for.body
  %5 = load i32, ptr %i, align 4, !dbg !702
  %inc = add nsw i32 %5, 1, !dbg !702
  store i32 %inc, ptr %i, align 4, !dbg !702
  br label %for.cond, !dbg !703, !llvm.loop !704

for.end:                                          ; preds = %for.cond
  ret void, !dbg !706
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @shared_bits(i32 noundef %n) #0 !dbg !707 {
entry:
  %n.addr = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !708, !DIExpression(), !709)
    #dbg_declare(ptr %i, !710, !DIExpression(), !712)
  store i32 0, ptr %i, align 4, !dbg !712
  br label %for.cond, !dbg !713

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !714
  %1 = load i32, ptr %n.addr, align 4, !dbg !716
  %cmp = icmp slt i32 %0, %1, !dbg !717
  br i1 %cmp, label %for.body, label %for.end, !dbg !718

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !719
  %3 = trunc i32 %2 to i8, !dbg !721
  %bf.load = load i8, ptr @bits, align 4, !dbg !721
  %bf.value = and i8 %3, 7, !dbg !721
  %bf.clear = and i8 %bf.load, -8, !dbg !721
  %bf.set = or i8 %bf.clear, %bf.value, !dbg !721
  store i8 %bf.set, ptr @bits, align 4, !dbg !721
  %bf.result.cast = zext i8 %bf.value to i32, !dbg !721
  %bf.load1 = load i8, ptr @bits, align 4, !dbg !722
  %bf.clear2 = and i8 %bf.load1, 7, !dbg !722
  %bf.cast = zext i8 %bf.clear2 to i32, !dbg !722
  %4 = load i32, ptr %i, align 4, !dbg !723
  %idxprom = sext i32 %4 to i64, !dbg !724
  %arrayidx = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom, !dbg !724
  store i32 %bf.cast, ptr %arrayidx, align 4, !dbg !725
  br label %for.inc, !dbg !726

for.inc:                                          ; preds = %for.body
  %5 = load i32, ptr %i, align 4, !dbg !727
  %inc = add nsw i32 %5, 1, !dbg !727
  store i32 %inc, ptr %i, align 4, !dbg !727
  br label %for.cond, !dbg !728, !llvm.loop !729

for.end:                                          ; preds = %for.cond
  ret void, !dbg !731
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @falling_edges(i32 noundef %n) #0 !dbg !732 {
entry:
  %n.addr = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !733, !DIExpression(), !734)
    #dbg_declare(ptr %i, !735, !DIExpression(), !737)
  store i32 0, ptr %i, align 4, !dbg !737
  br label %for.cond, !dbg !738

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !739
  %1 = load i32, ptr %n.addr, align 4, !dbg !741
  %cmp = icmp slt i32 %0, %1, !dbg !742
  br i1 %cmp, label %for.body, label %for.end, !dbg !743

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !744
  %idxprom = sext i32 %2 to i64, !dbg !746
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !746
  %3 = load i32, ptr %arrayidx, align 4, !dbg !746
  %tobool = icmp ne i32 %3, 0, !dbg !746
  br i1 %tobool, label %land.lhs.true, label %if.end, !dbg !747

land.lhs.true:                                    ; preds = %for.body
  %4 = load i32, ptr %i, align 4, !dbg !748
  %add = add nsw i32 %4, 1, !dbg !749
  %idxprom1 = sext i32 %add to i64, !dbg !750
  %arrayidx2 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom1, !dbg !750
  %5 = load i32, ptr %arrayidx2, align 4, !dbg !750
  %tobool3 = icmp ne i32 %5, 0, !dbg !750
  br i1 %tobool3, label %if.end, label %if.then, !dbg !747

if.then:                                          ; preds = %land.lhs.true
  %6 = load i32, ptr %i, align 4, !dbg !751
  %idxprom4 = sext i32 %6 to i64, !dbg !752
  %arrayidx5 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom4, !dbg !752
  %7 = load i32, ptr %arrayidx5, align 4, !dbg !752
  %8 = load i32, ptr %i, align 4, !dbg !753
  %add6 = add nsw i32 %8, 1, !dbg !754
  %idxprom7 = sext i32 %add6 to i64, !dbg !755
  %arrayidx8 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom7, !dbg !755
  store i32 %7, ptr %arrayidx8, align 4, !dbg !756
  br label %if.end, !dbg !755

if.end:                                           ; preds = %if.then, %land.lhs.true, %for.body
  br label %for.inc, !dbg !757

for.inc:                                          ; preds = %if.end
  %9 = load i32, ptr %i, align 4, !dbg !758
  %inc = add nsw i32 %9, 1, !dbg !758
  store i32 %inc, ptr %i, align 4, !dbg !758
  br label %for.cond, !dbg !759, !llvm.loop !760

for.end:                                          ; preds = %for.cond
  ret void, !dbg !762
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @random_gap(i32 noundef %n, ptr noundef %p) #0 !dbg !763 {
entry:
  %n.addr = alloca i32, align 4
  %p.addr = alloca ptr, align 8
  %gap = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !766, !DIExpression(), !767)
  store ptr %p, ptr %p.addr, align 8
    #dbg_declare(ptr %p.addr, !768, !DIExpression(), !769)
    #dbg_declare(ptr %gap, !770, !DIExpression(), !771)
  %0 = load i32, ptr %n.addr, align 4, !dbg !772
  %call = call i32 @rand(), !dbg !773
  %add = add nsw i32 %0, %call, !dbg !774
  store i32 %add, ptr %gap, align 4, !dbg !771
    #dbg_declare(ptr %i, !775, !DIExpression(), !777)
  store i32 0, ptr %i, align 4, !dbg !777
  br label %for.cond, !dbg !778

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !dbg !779
  %2 = load i32, ptr %n.addr, align 4, !dbg !781
  %cmp = icmp slt i32 %1, %2, !dbg !782
  br i1 %cmp, label %for.body, label %for.end, !dbg !783

for.body:                                         ; preds = %for.cond
  %3 = load ptr, ptr %p.addr, align 8, !dbg !784
  %4 = load i32, ptr %i, align 4, !dbg !785
  %5 = load i32, ptr %gap, align 4, !dbg !786
  %add1 = add nsw i32 %4, %5, !dbg !787
  %idxprom = sext i32 %add1 to i64, !dbg !784
  %arrayidx = getelementptr inbounds i32, ptr %3, i64 %idxprom, !dbg !784
  %6 = load i32, ptr %arrayidx, align 4, !dbg !784
  %7 = load ptr, ptr %p.addr, align 8, !dbg !788
  %8 = load i32, ptr %i, align 4, !dbg !789
  %idxprom2 = sext i32 %8 to i64, !dbg !788
  %arrayidx3 = getelementptr inbounds i32, ptr %7, i64 %idxprom2, !dbg !788
  store i32 %6, ptr %arrayidx3, align 4, !dbg !790
  br label %for.inc, !dbg !788

for.inc:                                          ; preds = %for.body
  %9 = load i32, ptr %i, align 4, !dbg !791
  %inc = add nsw i32 %9, 1, !dbg !791
  store i32 %inc, ptr %i, align 4, !dbg !791
  br label %for.cond, !dbg !792, !llvm.loop !793

for.end:                                          ; preds = %for.cond
  ret void, !dbg !795
}

declare i32 @rand() #4

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @step_loaded_twice(i32 noundef %n, ptr noundef %step, ptr noalias noundef %p) #0 !dbg !796 {
entry:
  %n.addr = alloca i32, align 4
  %step.addr = alloca ptr, align 8
  %p.addr = alloca ptr, align 8
  %by = alloca i64, align 8
  %left = alloca i64, align 8
  %i = alloca i64, align 8
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !803, !DIExpression(), !804)
  store ptr %step, ptr %step.addr, align 8
    #dbg_declare(ptr %step.addr, !805, !DIExpression(), !806)
  store ptr %p, ptr %p.addr, align 8
    #dbg_declare(ptr %p.addr, !807, !DIExpression(), !808)
    #dbg_declare(ptr %by, !809, !DIExpression(), !811)
  %0 = load ptr, ptr %step.addr, align 8, !dbg !812
  %1 = load i32, ptr %0, align 4, !dbg !813
  %conv = sext i32 %1 to i64, !dbg !813
  store i64 %conv, ptr %by, align 8, !dbg !811
    #dbg_declare(ptr %left, !814, !DIExpression(), !816)
  %2 = load i32, ptr %n.addr, align 4, !dbg !817
  %conv1 = sext i32 %2 to i64, !dbg !817
  %3 = load i64, ptr %by, align 8, !dbg !818
  %div = sdiv i64 %conv1, %3, !dbg !819
  store i64 %div, ptr %left, align 8, !dbg !816
    #dbg_declare(ptr %i, !820, !DIExpression(), !821)
  store i64 0, ptr %i, align 8, !dbg !821
  br label %for.cond, !dbg !822

for.cond:                                         ; preds = %for.inc, %entry
  %4 = load i64, ptr %left, align 8, !dbg !823
  %cmp = icmp sgt i64 %4, 0, !dbg !825
  br i1 %cmp, label %for.body, label %for.end, !dbg !826

for.body:                                         ; preds = %for.cond
  %5 = load ptr, ptr %p.addr, align 8, !dbg !827
  %6 = load i64, ptr %i, align 8, !dbg !828
  %7 = load ptr, ptr %step.addr, align 8, !dbg !829
  %8 = load i32, ptr %7, align 4, !dbg !830
  %conv3 = sext i32 %8 to i64, !dbg !830
  %add = add nsw i64 %6, %conv3, !dbg !831
  %arrayidx = getelementptr inbounds float, ptr %5, i64 %add, !dbg !827
  %9 = load float, ptr %arrayidx, align 4, !dbg !827
  %10 = load ptr, ptr %p.addr, align 8, !dbg !832
  %11 = load i64, ptr %i, align 8, !dbg !833
  %arrayidx4 = getelementptr inbounds float, ptr %10, i64 %11, !dbg !832
  store float %9, ptr %arrayidx4, align 4, !dbg !834
  br label %for.inc, !dbg !832

for.inc:                                          ; preds = %for.body
  %12 = load i64, ptr %left, align 8, !dbg !835
  %dec = add nsw i64 %12, -1, !dbg !835
  store i64 %dec, ptr %left, align 8, !dbg !835
  %13 = load i64, ptr %by, align 8, !dbg !836
  %14 = load i64, ptr %i, align 8, !dbg !837
  %add5 = add nsw i64 %14, %13, !dbg !837
  store i64 %add5, ptr %i, align 8, !dbg !837
  br label %for.cond, !dbg !838, !llvm.loop !839

for.end:                                          ; preds = %for.cond
  ret void, !dbg !841
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @any_in_memory(i32 noundef %n) #0 !dbg !842 {
entry:
  %n.addr = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !843, !DIExpression(), !844)
    #dbg_declare(ptr %i, !845, !DIExpression(), !847)
  store i32 0, ptr %i, align 4, !dbg !847
  br label %for.cond, !dbg !848

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !849
  %1 = load i32, ptr %n.addr, align 4, !dbg !851
  %cmp = icmp slt i32 %0, %1, !dbg !852
  br i1 %cmp, label %for.body, label %for.end, !dbg !853

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr @any, align 4, !dbg !854
  %tobool = icmp ne i32 %2, 0, !dbg !854
  br i1 %tobool, label %lor.end, label %lor.rhs, !dbg !855

lor.rhs:                                          ; preds = %for.body
  %3 = load i32, ptr %i, align 4, !dbg !856
  %idxprom = sext i32 %3 to i64, !dbg !857
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !857
  %4 = load i32, ptr %arrayidx, align 4, !dbg !857
  %cmp1 = icmp sgt i32 %4, 3, !dbg !858
  br label %lor.end, !dbg !855

lor.end:                                          ; preds = %lor.rhs, %for.body
  %5 = phi i1 [ true, %for.body ], [ %cmp1, %lor.rhs ]
  %lor.ext = zext i1 %5 to i32, !dbg !855
  store i32 %lor.ext, ptr @any, align 4, !dbg !859
  br label %for.inc, !dbg !860

for.inc:                                          ; preds = %lor.end
  %6 = load i32, ptr %i, align 4, !dbg !861
  %inc = add nsw i32 %6, 1, !dbg !861
  store i32 %inc, ptr %i, align 4, !dbg !861
  br label %for.cond, !dbg !862, !llvm.loop !863

for.end:                                          ; preds = %for.cond
  ret void, !dbg !865
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @any_and_bits(i32 noundef %n) #0 !dbg !866 {
entry:
  %n.addr = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !867, !DIExpression(), !868)
    #dbg_declare(ptr %i, !869, !DIExpression(), !871)
  store i32 0, ptr %i, align 4, !dbg !871
  br label %for.cond, !dbg !872

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !873
  %1 = load i32, ptr %n.addr, align 4, !dbg !875
  %cmp = icmp slt i32 %0, %1, !dbg !876
  br i1 %cmp, label %for.body, label %for.end, !dbg !877

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr @any, align 4, !dbg !878
  %tobool = icmp ne i32 %2, 0, !dbg !878
  br i1 %tobool, label %lor.end, label %lor.rhs, !dbg !880

lor.rhs:                                          ; preds = %for.body
  %3 = load i32, ptr %i, align 4, !dbg !881
  %idxprom = sext i32 %3 to i64, !dbg !882
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !882
  %4 = load i32, ptr %arrayidx, align 4, !dbg !882
  %cmp1 = icmp sgt i32 %4, 3, !dbg !883
  br label %lor.end, !dbg !880

lor.end:                                          ; preds = %lor.rhs, %for.body
  %5 = phi i1 [ true, %for.body ], [ %cmp1, %lor.rhs ]
  %lor.ext = zext i1 %5 to i32, !dbg !880
  store i32 %lor.ext, ptr @any, align 4, !dbg !884
  %6 = load i32, ptr %i, align 4, !dbg !885
  %idxprom2 = sext i32 %6 to i64, !dbg !886
  %arrayidx3 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom2, !dbg !886
  %7 = load i32, ptr %arrayidx3, align 4, !dbg !886
  %8 = load i32, ptr @any, align 4, !dbg !887
  %or = or i32 %8, %7, !dbg !887
  store i32 %or, ptr @any, align 4, !dbg !887
  br label %for.inc, !dbg !888

for.inc:                                          ; preds = %lor.end
  %9 = load i32, ptr %i, align 4, !dbg !889
  %inc = add nsw i32 %9, 1, !dbg !889
  store i32 %inc, ptr %i, align 4, !dbg !889
  br label %for.cond, !dbg !890, !llvm.loop !891

for.end:                                          ; preds = %for.cond
  ret void, !dbg !893
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @half_rows(i32 noundef %n, i32 noundef %m, ptr noalias noundef %p) #0 !dbg !894 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %p.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !897, !DIExpression(), !898)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !899, !DIExpression(), !900)
  store ptr %p, ptr %p.addr, align 8
    #dbg_declare(ptr %p.addr, !901, !DIExpression(), !902)
    #dbg_declare(ptr %i, !903, !DIExpression(), !905)
  store i32 0, ptr %i, align 4, !dbg !905
  br label %for.cond, !dbg !906

for.cond:                                         ; preds = %for.inc4, %entry
  %0 = load i32, ptr %i, align 4, !dbg !907
  %1 = load i32, ptr %n.addr, align 4, !dbg !909
  %cmp = icmp slt i32 %0, %1, !dbg !910
  br i1 %cmp, label %for.body, label %for.end6, !dbg !911

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %j, !912, !DIExpression(), !914)
  store i32 0, ptr %j, align 4, !dbg !914
  br label %for.cond1, !dbg !915

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %j, align 4, !dbg !916
  %3 = load i32, ptr %m.addr, align 4, !dbg !918
  %cmp2 = icmp slt i32 %2, %3, !dbg !919
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !920

for.body3:                                        ; preds = %for.cond1
  %4 = load i32, ptr %i, align 4, !dbg !921
  %conv = sitofp i32 %4 to float, !dbg !921
  %5 = load ptr, ptr %p.addr, align 8, !dbg !922
  %6 = load i32, ptr %i, align 4, !dbg !923
  %7 = load i32, ptr %m.addr, align 4, !dbg !924
  %shr = ashr i32 %7, 1, !dbg !925
  %mul = mul nsw i32 %6, %shr, !dbg !926
  %8 = load i32, ptr %j, align 4, !dbg !927
  %add = add nsw i32 %mul, %8, !dbg !928
  %idxprom = sext i32 %add to i64, !dbg !922
  %arrayidx = getelementptr inbounds float, ptr %5, i64 %idxprom, !dbg !922
  store float %conv, ptr %arrayidx, align 4, !dbg !929
  br label %for.inc, !dbg !922

for.inc:                                          ; preds = %for.body3
  %9 = load i32, ptr %j, align 4, !dbg !930
  %inc = add nsw i32 %9, 1, !dbg !930
  store i32 %inc, ptr %j, align 4, !dbg !930
  br label %for.cond1, !dbg !931, !llvm.loop !932

for.end:                                          ; preds = %for.cond1
  br label %for.inc4, !dbg !933

for.inc4:                                         ; preds = %for.end
  %10 = load i32, ptr %i, align 4, !dbg !934
  %inc5 = add nsw i32 %10, 1, !dbg !934
  store i32 %inc5, ptr %i, align 4, !dbg !934
  br label %for.cond, !dbg !935, !llvm.loop !936

for.end6:                                         ; preds = %for.cond
  ret void, !dbg !938
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @global_step(i32 noundef %n, ptr noalias noundef %p) #0 !dbg !939 {
entry:
  %n.addr = alloca i32, align 4
  %p.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !942, !DIExpression(), !943)
  store ptr %p, ptr %p.addr, align 8
    #dbg_declare(ptr %p.addr, !944, !DIExpression(), !945)
    #dbg_declare(ptr %i, !946, !DIExpression(), !948)
  store i32 0, ptr %i, align 4, !dbg !948
  br label %for.cond, !dbg !949

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !950
  %1 = load i32, ptr %n.addr, align 4, !dbg !952
  %cmp = icmp slt i32 %0, %1, !dbg !953
  br i1 %cmp, label %for.body, label %for.end, !dbg !954

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %p.addr, align 8, !dbg !955
  %3 = load i32, ptr %i, align 4, !dbg !956
  %4 = load i32, ptr @stride, align 4, !dbg !957
  %add = add nsw i32 %3, %4, !dbg !958
  %idxprom = sext i32 %add to i64, !dbg !955
  %arrayidx = getelementptr inbounds float, ptr %2, i64 %idxprom, !dbg !955
  %5 = load float, ptr %arrayidx, align 4, !dbg !955
  %6 = load ptr, ptr %p.addr, align 8, !dbg !959
  %7 = load i32, ptr %i, align 4, !dbg !960
  %idxprom1 = sext i32 %7 to i64, !dbg !959
  %arrayidx2 = getelementptr inbounds float, ptr %6, i64 %idxprom1, !dbg !959
  store float %5, ptr %arrayidx2, align 4, !dbg !961
  br label %for.inc, !dbg !959

for.inc:                                          ; preds = %for.body
  %8 = load i32, ptr @stride, align 4, !dbg !962
  %9 = load i32, ptr %i, align 4, !dbg !963
  %add3 = add nsw i32 %9, %8, !dbg !963
  store i32 %add3, ptr %i, align 4, !dbg !963
  br label %for.cond, !dbg !964, !llvm.loop !965

for.end:                                          ; preds = %for.cond
  ret void, !dbg !967
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @tested_twice(i32 noundef %n) #0 !dbg !968 {
entry:
  %n.addr = alloca i32, align 4
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !969, !DIExpression(), !970)
    #dbg_declare(ptr %t, !971, !DIExpression(), !972)
  store i32 0, ptr %t, align 4, !dbg !972
    #dbg_declare(ptr %i, !973, !DIExpression(), !975)
  store i32 0, ptr %i, align 4, !dbg !975
  br label %for.cond, !dbg !976

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !977
  %1 = load i32, ptr %n.addr, align 4, !dbg !979
  %cmp = icmp slt i32 %0, %1, !dbg !980
  br i1 %cmp, label %for.body, label %for.end, !dbg !981

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !982
  %idxprom = sext i32 %2 to i64, !dbg !985
  %arrayidx = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom, !dbg !985
  %3 = load i32, ptr %arrayidx, align 4, !dbg !985
  %cmp1 = icmp sgt i32 %3, 0, !dbg !986
  br i1 %cmp1, label %if.then, label %if.end, !dbg !986

if.then:                                          ; preds = %for.body
  %4 = load i32, ptr %i, align 4, !dbg !987
  store i32 %4, ptr %t, align 4, !dbg !988
  br label %if.end, !dbg !989

if.end:                                           ; preds = %if.then, %for.body
  %5 = load i32, ptr %i, align 4, !dbg !990
  %idxprom2 = sext i32 %5 to i64, !dbg !991
  %arrayidx3 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom2, !dbg !991
  store i32 0, ptr %arrayidx3, align 4, !dbg !992
  %6 = load i32, ptr %i, align 4, !dbg !993
  %idxprom4 = sext i32 %6 to i64, !dbg !995
  %arrayidx5 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom4, !dbg !995
  %7 = load i32, ptr %arrayidx5, align 4, !dbg !995
  %cmp6 = icmp sgt i32 %7, 0, !dbg !996
  br i1 %cmp6, label %if.then7, label %if.end10, !dbg !996

if.then7:                                         ; preds = %if.end
  %8 = load i32, ptr %t, align 4, !dbg !997
  %9 = load i32, ptr %i, align 4, !dbg !998
  %idxprom8 = sext i32 %9 to i64, !dbg !999
  %arrayidx9 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom8, !dbg !999
  store i32 %8, ptr %arrayidx9, align 4, !dbg !1000
  br label %if.end10, !dbg !999

if.end10:                                         ; preds = %if.then7, %if.end
  br label %for.inc, !dbg !1001

for.inc:                                          ; preds = %if.end10
  %10 = load i32, ptr %i, align 4, !dbg !1002
  %inc = add nsw i32 %10, 1, !dbg !1002
  store i32 %inc, ptr %i, align 4, !dbg !1002
  br label %for.cond, !dbg !1003, !llvm.loop !1004

for.end:                                          ; preds = %for.cond
  ret void, !dbg !1006
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @just_filled(i32 noundef %n) #0 !dbg !1007 {
entry:
  %n.addr = alloca i32, align 4
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !1008, !DIExpression(), !1009)
    #dbg_declare(ptr %t, !1010, !DIExpression(), !1011)
  store i32 0, ptr %t, align 4, !dbg !1011
    #dbg_declare(ptr %i, !1012, !DIExpression(), !1014)
  store i32 0, ptr %i, align 4, !dbg !1014
  br label %for.cond, !dbg !1015

for.cond:                                         ; preds = %for.inc11, %entry
  %0 = load i32, ptr %i, align 4, !dbg !1016
  %1 = load i32, ptr %n.addr, align 4, !dbg !1018
  %cmp = icmp slt i32 %0, %1, !dbg !1019
  br i1 %cmp, label %for.body, label %for.end13, !dbg !1020

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %j, !1021, !DIExpression(), !1024)
  store i32 0, ptr %j, align 4, !dbg !1024
  br label %for.cond1, !dbg !1025

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %j, align 4, !dbg !1026
  %cmp2 = icmp slt i32 %2, 2, !dbg !1028
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !1029

for.body3:                                        ; preds = %for.cond1
  %3 = load i32, ptr %i, align 4, !dbg !1030
  %idxprom = sext i32 %3 to i64, !dbg !1031
  %arrayidx = getelementptr inbounds [96 x [96 x i32]], ptr @square, i64 0, i64 %idxprom, !dbg !1031
  %4 = load i32, ptr %j, align 4, !dbg !1032
  %idxprom4 = sext i32 %4 to i64, !dbg !1031
  %arrayidx5 = getelementptr inbounds [96 x i32], ptr %arrayidx, i64 0, i64 %idxprom4, !dbg !1031
  store i32 1, ptr %arrayidx5, align 4, !dbg !1033
  br label %for.inc, !dbg !1031

for.inc:                                          ; preds = %for.body3
  %5 = load i32, ptr %j, align 4, !dbg !1034
  %inc = add nsw i32 %5, 1, !dbg !1034
  store i32 %inc, ptr %j, align 4, !dbg !1034
  br label %for.cond1, !dbg !1035, !llvm.loop !1036

for.end:                                          ; preds = %for.cond1
  %6 = load i32, ptr %i, align 4, !dbg !1038
  %idxprom6 = sext i32 %6 to i64, !dbg !1040
  %arrayidx7 = getelementptr inbounds [96 x [96 x i32]], ptr @square, i64 0, i64 %idxprom6, !dbg !1040
  %arrayidx8 = getelementptr inbounds [96 x i32], ptr %arrayidx7, i64 0, i64 1, !dbg !1040
  %7 = load i32, ptr %arrayidx8, align 4, !dbg !1040
  %tobool = icmp ne i32 %7, 0, !dbg !1040
  br i1 %tobool, label %if.then, label %if.end, !dbg !1040

if.then:                                          ; preds = %for.end
  %8 = load i32, ptr %i, align 4, !dbg !1041
  store i32 %8, ptr %t, align 4, !dbg !1042
  br label %if.end, !dbg !1043

if.end:                                           ; preds = %if.then, %for.end
  %9 = load i32, ptr %t, align 4, !dbg !1044
  %10 = load i32, ptr %i, align 4, !dbg !1045
  %idxprom9 = sext i32 %10 to i64, !dbg !1046
  %arrayidx10 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom9, !dbg !1046
  store i32 %9, ptr %arrayidx10, align 4, !dbg !1047
  br label %for.inc11, !dbg !1048

for.inc11:                                        ; preds = %if.end
  %11 = load i32, ptr %i, align 4, !dbg !1049
  %inc12 = add nsw i32 %11, 1, !dbg !1049
  store i32 %inc12, ptr %i, align 4, !dbg !1049
  br label %for.cond, !dbg !1050, !llvm.loop !1051

for.end13:                                        ; preds = %for.cond
  ret void, !dbg !1053
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @filled_before(i32 noundef %n, ptr noalias noundef %p) #0 !dbg !1054 {
entry:
  %n.addr = alloca i32, align 4
  %p.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !1058, !DIExpression(), !1059)
  store ptr %p, ptr %p.addr, align 8
    #dbg_declare(ptr %p.addr, !1060, !DIExpression(), !1061)
  call void @llvm.memset.p0.i64(ptr align 16 @a, i8 0, i64 256, i1 false), !dbg !1062
    #dbg_declare(ptr %i, !1063, !DIExpression(), !1065)
  store i32 0, ptr %i, align 4, !dbg !1065
  br label %for.cond, !dbg !1066

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !1067
  %1 = load i32, ptr %n.addr, align 4, !dbg !1069
  %cmp = icmp slt i32 %0, %1, !dbg !1070
  br i1 %cmp, label %for.body, label %for.end, !dbg !1071

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %p.addr, align 8, !dbg !1072
  %3 = load i32, ptr %i, align 4, !dbg !1073
  %4 = load i32, ptr getelementptr inbounds ([64 x i32], ptr @a, i64 0, i64 2), align 8, !dbg !1074
  %add = add nsw i32 %3, %4, !dbg !1075
  %idxprom = sext i32 %add to i64, !dbg !1072
  %arrayidx = getelementptr inbounds i32, ptr %2, i64 %idxprom, !dbg !1072
  %5 = load i32, ptr %arrayidx, align 4, !dbg !1072
  %6 = load ptr, ptr %p.addr, align 8, !dbg !1076
  %7 = load i32, ptr %i, align 4, !dbg !1077
  %idxprom1 = sext i32 %7 to i64, !dbg !1076
  %arrayidx2 = getelementptr inbounds i32, ptr %6, i64 %idxprom1, !dbg !1076
  store i32 %5, ptr %arrayidx2, align 4, !dbg !1078
  br label %for.inc, !dbg !1076

for.inc:                                          ; preds = %for.body
  %8 = load i32, ptr %i, align 4, !dbg !1079
  %inc = add nsw i32 %8, 1, !dbg !1079
  store i32 %inc, ptr %i, align 4, !dbg !1079
  br label %for.cond, !dbg !1080, !llvm.loop !1081

for.end:                                          ; preds = %for.cond
  ret void, !dbg !1083
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @counted_up(i32 noundef %n) #0 !dbg !1084 {
entry:
  %n.addr = alloca i32, align 4
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !1085, !DIExpression(), !1086)
    #dbg_declare(ptr %t, !1087, !DIExpression(), !1088)
  store i32 0, ptr %t, align 4, !dbg !1088
    #dbg_declare(ptr %i, !1089, !DIExpression(), !1091)
  store i32 0, ptr %i, align 4, !dbg !1091
  br label %for.cond, !dbg !1092

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !1093
  %1 = load i32, ptr %n.addr, align 4, !dbg !1095
  %cmp = icmp slt i32 %0, %1, !dbg !1096
  br i1 %cmp, label %for.body, label %for.end, !dbg !1097

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %j, !1098, !DIExpression(), !1100)
  store i32 0, ptr %j, align 4, !dbg !1100
  br label %while.cond, !dbg !1101

while.cond:                                       ; preds = %while.body, %for.body
  %2 = load i32, ptr %i, align 4, !dbg !1102
  %idxprom = sext i32 %2 to i64, !dbg !1103
  %arrayidx = getelementptr inbounds [96 x [96 x i32]], ptr @square, i64 0, i64 %idxprom, !dbg !1103
  %3 = load i32, ptr %j, align 4, !dbg !1104
  %idxprom1 = sext i32 %3 to i64, !dbg !1103
  %arrayidx2 = getelementptr inbounds [96 x i32], ptr %arrayidx, i64 0, i64 %idxprom1, !dbg !1103
  %4 = load i32, ptr %arrayidx2, align 4, !dbg !1103
  %tobool = icmp ne i32 %4, 0, !dbg !1101
  br i1 %tobool, label %while.body, label %while.end, !dbg !1101

while.body:                                       ; preds = %while.cond
  %5 = load i32, ptr %j, align 4, !dbg !1105
  %inc = add nsw i32 %5, 1, !dbg !1105
  store i32 %inc, ptr %j, align 4, !dbg !1105
  store i32 %5, ptr %t, align 4, !dbg !1106
  br label %while.cond, !dbg !1101, !llvm.loop !1107

while.end:                                        ; preds = %while.cond
  %6 = load i32, ptr %j, align 4, !dbg !1108
  %tobool3 = icmp ne i32 %6, 0, !dbg !1108
  br i1 %tobool3, label %if.then, label %if.end, !dbg !1108

if.then:                                          ; preds = %while.end
  %7 = load i32, ptr %t, align 4, !dbg !1110
  %8 = load i32, ptr %i, align 4, !dbg !1111
  %idxprom4 = sext i32 %8 to i64, !dbg !1112
  %arrayidx5 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom4, !dbg !1112
  store i32 %7, ptr %arrayidx5, align 4, !dbg !1113
  br label %if.end, !dbg !1112

if.end:                                           ; preds = %if.then, %while.end
  br label %for.inc, !dbg !1114

for.inc:                                          ; preds = %if.end
  %9 = load i32, ptr %i, align 4, !dbg !1115
  %inc6 = add nsw i32 %9, 1, !dbg !1115
  store i32 %inc6, ptr %i, align 4, !dbg !1115
  br label %for.cond, !dbg !1116, !llvm.loop !1117

for.end:                                          ; preds = %for.cond
  ret void, !dbg !1119
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @other_bits(i32 noundef %n, ptr noundef %p) #0 !dbg !1120 {
entry:
  %n.addr = alloca i32, align 4
  %p.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !1124, !DIExpression(), !1125)
  store ptr %p, ptr %p.addr, align 8
    #dbg_declare(ptr %p.addr, !1126, !DIExpression(), !1127)
    #dbg_declare(ptr %i, !1128, !DIExpression(), !1130)
  store i32 0, ptr %i, align 4, !dbg !1130
  br label %for.cond, !dbg !1131

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !1132
  %1 = load i32, ptr %n.addr, align 4, !dbg !1134
  %cmp = icmp slt i32 %0, %1, !dbg !1135
  br i1 %cmp, label %for.body, label %for.end, !dbg !1136

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %p.addr, align 8, !dbg !1137
  %3 = load i32, ptr %i, align 4, !dbg !1138
  %add = add nsw i32 %3, 1, !dbg !1139
  %idxprom = sext i32 %add to i64, !dbg !1137
  %arrayidx = getelementptr inbounds %struct.Bits, ptr %2, i64 %idxprom, !dbg !1137
  %bf.load = load i8, ptr %arrayidx, align 4, !dbg !1140
  %bf.lshr = lshr i8 %bf.load, 3, !dbg !1140
  %bf.cast = zext i8 %bf.lshr to i32, !dbg !1140
  %4 = load ptr, ptr %p.addr, align 8, !dbg !1141
  %5 = load i32, ptr %i, align 4, !dbg !1142
  %idxprom1 = sext i32 %5 to i64, !dbg !1141
  %arrayidx2 = getelementptr inbounds %struct.Bits, ptr %4, i64 %idxprom1, !dbg !1141
  %6 = trunc i32 %bf.cast to i8, !dbg !1143
  %bf.load3 = load i8, ptr %arrayidx2, align 4, !dbg !1143
  %bf.value = and i8 %6, 7, !dbg !1143
  %bf.clear = and i8 %bf.load3, -8, !dbg !1143
  %bf.set = or i8 %bf.clear, %bf.value, !dbg !1143
  store i8 %bf.set, ptr %arrayidx2, align 4, !dbg !1143
  %bf.result.cast = zext i8 %bf.value to i32, !dbg !1143
  br label %for.inc, !dbg !1141

for.inc:                                          ; preds = %for.body
  %7 = load i32, ptr %i, align 4, !dbg !1144
  %inc = add nsw i32 %7, 1, !dbg !1144
  store i32 %inc, ptr %i, align 4, !dbg !1144
  br label %for.cond, !dbg !1145, !llvm.loop !1146

for.end:                                          ; preds = %for.cond
  ret void, !dbg !1148
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @set_at_first(i32 noundef %n) #0 !dbg !1149 {
entry:
  %n.addr = alloca i32, align 4
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !1150, !DIExpression(), !1151)
    #dbg_declare(ptr %t, !1152, !DIExpression(), !1153)
  store i32 0, ptr %t, align 4, !dbg !1153
    #dbg_declare(ptr %i, !1154, !DIExpression(), !1156)
  store i32 0, ptr %i, align 4, !dbg !1156
  br label %for.cond, !dbg !1157

for.cond:                                         ; preds = %for.inc5, %entry
  %0 = load i32, ptr %i, align 4, !dbg !1158
  %1 = load i32, ptr %n.addr, align 4, !dbg !1160
  %cmp = icmp slt i32 %0, %1, !dbg !1161
  br i1 %cmp, label %for.body, label %for.end7, !dbg !1162

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %j, !1163, !DIExpression(), !1165)
  store i32 0, ptr %j, align 4, !dbg !1165
  br label %for.cond1, !dbg !1166

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %j, align 4, !dbg !1167
  %cmp2 = icmp slt i32 %2, 3, !dbg !1169
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !1170

for.body3:                                        ; preds = %for.cond1
  %3 = load i32, ptr %j, align 4, !dbg !1171
  %cmp4 = icmp eq i32 %3, 0, !dbg !1174
  br i1 %cmp4, label %if.then, label %if.end, !dbg !1174

if.then:                                          ; preds = %for.body3
  %4 = load i32, ptr %i, align 4, !dbg !1175
  store i32 %4, ptr %t, align 4, !dbg !1176
  br label %if.end, !dbg !1177

if.end:                                           ; preds = %if.then, %for.body3
  %5 = load i32, ptr %t, align 4, !dbg !1178
  %6 = load i32, ptr %i, align 4, !dbg !1179
  %idxprom = sext i32 %6 to i64, !dbg !1180
  %arrayidx = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom, !dbg !1180
  %7 = load i32, ptr %arrayidx, align 4, !dbg !1181
  %add = add nsw i32 %7, %5, !dbg !1181
  store i32 %add, ptr %arrayidx, align 4, !dbg !1181
  br label %for.inc, !dbg !1182

for.inc:                                          ; preds = %if.end
  %8 = load i32, ptr %j, align 4, !dbg !1183
  %inc = add nsw i32 %8, 1, !dbg !1183
  store i32 %inc, ptr %j, align 4, !dbg !1183
  br label %for.cond1, !dbg !1184, !llvm.loop !1185

for.end:                                          ; preds = %for.cond1
  br label %for.inc5, !dbg !1186

for.inc5:                                         ; preds = %for.end
  %9 = load i32, ptr %i, align 4, !dbg !1187
  %inc6 = add nsw i32 %9, 1, !dbg !1187
  store i32 %inc6, ptr %i, align 4, !dbg !1187
  br label %for.cond, !dbg !1188, !llvm.loop !1189

for.end7:                                         ; preds = %for.cond
  ret void, !dbg !1191
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @always_found(i32 noundef %n) #0 !dbg !1192 {
entry:
  %n.addr = alloca i32, align 4
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  %m = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !1193, !DIExpression(), !1194)
    #dbg_declare(ptr %t, !1195, !DIExpression(), !1196)
  store i32 0, ptr %t, align 4, !dbg !1196
    #dbg_declare(ptr %i, !1197, !DIExpression(), !1199)
  store i32 0, ptr %i, align 4, !dbg !1199
  br label %for.cond, !dbg !1200

for.cond:                                         ; preds = %for.inc14, %entry
  %0 = load i32, ptr %i, align 4, !dbg !1201
  %1 = load i32, ptr %n.addr, align 4, !dbg !1203
  %cmp = icmp slt i32 %0, %1, !dbg !1204
  br i1 %cmp, label %for.body, label %for.end16, !dbg !1205

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %m, !1206, !DIExpression(), !1208)
  store i32 -1, ptr %m, align 4, !dbg !1208
    #dbg_declare(ptr %j, !1209, !DIExpression(), !1211)
  store i32 0, ptr %j, align 4, !dbg !1211
  br label %for.cond1, !dbg !1212

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %j, align 4, !dbg !1213
  %cmp2 = icmp slt i32 %2, 3, !dbg !1215
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !1216

for.body3:                                        ; preds = %for.cond1
  %3 = load i32, ptr %m, align 4, !dbg !1217
  %cmp4 = icmp slt i32 %3, 0, !dbg !1219
  br i1 %cmp4, label %if.then, label %lor.lhs.false, !dbg !1220

lor.lhs.false:                                    ; preds = %for.body3
  %4 = load i32, ptr %i, align 4, !dbg !1221
  %idxprom = sext i32 %4 to i64, !dbg !1222
  %arrayidx = getelementptr inbounds [96 x [96 x i32]], ptr @square, i64 0, i64 %idxprom, !dbg !1222
  %5 = load i32, ptr %j, align 4, !dbg !1223
  %idxprom5 = sext i32 %5 to i64, !dbg !1222
  %arrayidx6 = getelementptr inbounds [96 x i32], ptr %arrayidx, i64 0, i64 %idxprom5, !dbg !1222
  %6 = load i32, ptr %arrayidx6, align 4, !dbg !1222
  %7 = load i32, ptr %m, align 4, !dbg !1224
  %cmp7 = icmp sgt i32 %6, %7, !dbg !1225
  br i1 %cmp7, label %if.then, label %if.end, !dbg !1220

if.then:                                          ; preds = %lor.lhs.false, %for.body3
  %8 = load i32, ptr %i, align 4, !dbg !1226
  %idxprom8 = sext i32 %8 to i64, !dbg !1227
  %arrayidx9 = getelementptr inbounds [96 x [96 x i32]], ptr @square, i64 0, i64 %idxprom8, !dbg !1227
  %9 = load i32, ptr %j, align 4, !dbg !1228
  %idxprom10 = sext i32 %9 to i64, !dbg !1227
  %arrayidx11 = getelementptr inbounds [96 x i32], ptr %arrayidx9, i64 0, i64 %idxprom10, !dbg !1227
  %10 = load i32, ptr %arrayidx11, align 4, !dbg !1227
  store i32 %10, ptr %m, align 4, !dbg !1229
  %11 = load i32, ptr %j, align 4, !dbg !1230
  store i32 %11, ptr %t, align 4, !dbg !1231
  br label %if.end, !dbg !1232

if.end:                                           ; preds = %if.then, %lor.lhs.false
  br label %for.inc, !dbg !1224

for.inc:                                          ; preds = %if.end
  %12 = load i32, ptr %j, align 4, !dbg !1233
  %inc = add nsw i32 %12, 1, !dbg !1233
  store i32 %inc, ptr %j, align 4, !dbg !1233
  br label %for.cond1, !dbg !1234, !llvm.loop !1235

for.end:                                          ; preds = %for.cond1
  %13 = load i32, ptr %t, align 4, !dbg !1237
  %14 = load i32, ptr %i, align 4, !dbg !1238
  %idxprom12 = sext i32 %14 to i64, !dbg !1239
  %arrayidx13 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom12, !dbg !1239
  store i32 %13, ptr %arrayidx13, align 4, !dbg !1240
  br label %for.inc14, !dbg !1241

for.inc14:                                        ; preds = %for.end
  %15 = load i32, ptr %i, align 4, !dbg !1242
  %inc15 = add nsw i32 %15, 1, !dbg !1242
  store i32 %inc15, ptr %i, align 4, !dbg !1242
  br label %for.cond, !dbg !1243, !llvm.loop !1244

for.end16:                                        ; preds = %for.cond
  ret void, !dbg !1246
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @all_ones(i32 noundef %n) #0 !dbg !1247 {
entry:
  %n.addr = alloca i32, align 4
  %t = alloca i32, align 4
  %ones = alloca [2 x i32], align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !1248, !DIExpression(), !1249)
    #dbg_declare(ptr %t, !1250, !DIExpression(), !1251)
  store i32 0, ptr %t, align 4, !dbg !1251
    #dbg_declare(ptr %ones, !1252, !DIExpression(), !1256)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %ones, ptr align 4 @__const.all_ones.ones, i64 8, i1 false), !dbg !1256
    #dbg_declare(ptr %i, !1257, !DIExpression(), !1259)
  store i32 0, ptr %i, align 4, !dbg !1259
  br label %for.cond, !dbg !1260

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !1261
  %1 = load i32, ptr %n.addr, align 4, !dbg !1263
  %cmp = icmp slt i32 %0, %1, !dbg !1264
  br i1 %cmp, label %for.body, label %for.end, !dbg !1265

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !1266
  %idxprom = sext i32 %2 to i64, !dbg !1269
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !1269
  %3 = load i32, ptr %arrayidx, align 4, !dbg !1269
  %and = and i32 %3, 1, !dbg !1270
  %idxprom1 = sext i32 %and to i64, !dbg !1271
  %arrayidx2 = getelementptr inbounds [2 x i32], ptr %ones, i64 0, i64 %idxprom1, !dbg !1271
  %4 = load i32, ptr %arrayidx2, align 4, !dbg !1271
  %tobool = icmp ne i32 %4, 0, !dbg !1271
  br i1 %tobool, label %if.then, label %if.end, !dbg !1271

if.then:                                          ; preds = %for.body
  %5 = load i32, ptr %i, align 4, !dbg !1272
  store i32 %5, ptr %t, align 4, !dbg !1273
  br label %if.end, !dbg !1274

if.end:                                           ; preds = %if.then, %for.body
  %6 = load i32, ptr %t, align 4, !dbg !1275
  %7 = load i32, ptr %i, align 4, !dbg !1276
  %idxprom3 = sext i32 %7 to i64, !dbg !1277
  %arrayidx4 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom3, !dbg !1277
  store i32 %6, ptr %arrayidx4, align 4, !dbg !1278
  br label %for.inc, !dbg !1279

for.inc:                                          ; preds = %if.end
  %8 = load i32, ptr %i, align 4, !dbg !1280
  %inc = add nsw i32 %8, 1, !dbg !1280
  store i32 %inc, ptr %i, align 4, !dbg !1280
  br label %for.cond, !dbg !1281, !llvm.loop !1282

for.end:                                          ; preds = %for.cond
  ret void, !dbg !1284
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #5

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @raised(i32 noundef %n, ptr noalias noundef %p) #0 !dbg !1285 {
entry:
  %n.addr = alloca i32, align 4
  %p.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !1286, !DIExpression(), !1287)
  store ptr %p, ptr %p.addr, align 8
    #dbg_declare(ptr %p.addr, !1288, !DIExpression(), !1289)
  %0 = load i32, ptr @stride, align 4, !dbg !1290
  %1 = load i32, ptr %n.addr, align 4, !dbg !1292
  %cmp = icmp slt i32 %0, %1, !dbg !1293
  br i1 %cmp, label %if.then, label %if.end, !dbg !1293

if.then:                                          ; preds = %entry
  %2 = load i32, ptr %n.addr, align 4, !dbg !1294
  store i32 %2, ptr @stride, align 4, !dbg !1295
  br label %if.end, !dbg !1296

if.end:                                           ; preds = %if.then, %entry
    #dbg_declare(ptr %i, !1297, !DIExpression(), !1299)
  store i32 0, ptr %i, align 4, !dbg !1299
  br label %for.cond, !dbg !1300

for.cond:                                         ; preds = %for.inc, %if.end
  %3 = load i32, ptr %i, align 4, !dbg !1301
  %4 = load i32, ptr %n.addr, align 4, !dbg !1303
  %cmp1 = icmp slt i32 %3, %4, !dbg !1304
  br i1 %cmp1, label %for.body, label %for.end, !dbg !1305

for.body:                                         ; preds = %for.cond
  %5 = load ptr, ptr %p.addr, align 8, !dbg !1306
  %6 = load i32, ptr %i, align 4, !dbg !1307
  %7 = load i32, ptr @stride, align 4, !dbg !1308
  %add = add nsw i32 %6, %7, !dbg !1309
  %idxprom = sext i32 %add to i64, !dbg !1306
  %arrayidx = getelementptr inbounds float, ptr %5, i64 %idxprom, !dbg !1306
  %8 = load float, ptr %arrayidx, align 4, !dbg !1306
  %9 = load ptr, ptr %p.addr, align 8, !dbg !1310
  %10 = load i32, ptr %i, align 4, !dbg !1311
  %idxprom2 = sext i32 %10 to i64, !dbg !1310
  %arrayidx3 = getelementptr inbounds float, ptr %9, i64 %idxprom2, !dbg !1310
  store float %8, ptr %arrayidx3, align 4, !dbg !1312
  br label %for.inc, !dbg !1310

for.inc:                                          ; preds = %for.body
  %11 = load i32, ptr %i, align 4, !dbg !1313
  %inc = add nsw i32 %11, 1, !dbg !1313
  store i32 %inc, ptr %i, align 4, !dbg !1313
  br label %for.cond, !dbg !1314, !llvm.loop !1315

for.end:                                          ; preds = %for.cond
  ret void, !dbg !1317
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @after_another(ptr noundef %p) #0 !dbg !1318 {
entry:
  %p.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %i3 = alloca i32, align 4
  store ptr %p, ptr %p.addr, align 8
    #dbg_declare(ptr %p.addr, !1321, !DIExpression(), !1322)
    #dbg_declare(ptr %i, !1323, !DIExpression(), !1325)
  store i32 1, ptr %i, align 4, !dbg !1325
  br label %for.cond, !dbg !1326

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !1327
  %1 = load i32, ptr @a, align 16, !dbg !1329
  %cmp = icmp slt i32 %0, %1, !dbg !1330
  br i1 %cmp, label %for.body, label %for.end, !dbg !1331

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %p.addr, align 8, !dbg !1332
  %3 = load i32, ptr %i, align 4, !dbg !1333
  %sub = sub nsw i32 %3, 1, !dbg !1334
  %idxprom = sext i32 %sub to i64, !dbg !1332
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %idxprom, !dbg !1332
  %4 = load double, ptr %arrayidx, align 8, !dbg !1332
  %mul = fmul double %4, 2.000000e+00, !dbg !1335
  %5 = load ptr, ptr %p.addr, align 8, !dbg !1336
  %6 = load i32, ptr %i, align 4, !dbg !1337
  %idxprom1 = sext i32 %6 to i64, !dbg !1336
  %arrayidx2 = getelementptr inbounds double, ptr %5, i64 %idxprom1, !dbg !1336
  store double %mul, ptr %arrayidx2, align 8, !dbg !1338
  br label %for.inc, !dbg !1336

for.inc:                                          ; preds = %for.body
  %7 = load i32, ptr %i, align 4, !dbg !1339
  %inc = add nsw i32 %7, 1, !dbg !1339
  store i32 %inc, ptr %i, align 4, !dbg !1339
  br label %for.cond, !dbg !1340, !llvm.loop !1341

for.end:                                          ; preds = %for.cond
    #dbg_declare(ptr %i3, !1343, !DIExpression(), !1345)
  store i32 1, ptr %i3, align 4, !dbg !1345
  br label %for.cond4, !dbg !1346

for.cond4:                                        ; preds = %for.inc12, %for.end
  %8 = load i32, ptr %i3, align 4, !dbg !1347
  %9 = load i32, ptr @a, align 16, !dbg !1349
  %cmp5 = icmp slt i32 %8, %9, !dbg !1350
  br i1 %cmp5, label %for.body6, label %for.end14, !dbg !1351

for.body6:                                        ; preds = %for.cond4
  %10 = load ptr, ptr %p.addr, align 8, !dbg !1352
  %11 = load i32, ptr %i3, align 4, !dbg !1353
  %sub7 = sub nsw i32 %11, 1, !dbg !1354
  %idxprom8 = sext i32 %sub7 to i64, !dbg !1352
  %arrayidx9 = getelementptr inbounds double, ptr %10, i64 %idxprom8, !dbg !1352
  %12 = load double, ptr %arrayidx9, align 8, !dbg !1352
  %add = fadd double %12, 1.000000e+00, !dbg !1355
  %13 = load ptr, ptr %p.addr, align 8, !dbg !1356
  %14 = load i32, ptr %i3, align 4, !dbg !1357
  %idxprom10 = sext i32 %14 to i64, !dbg !1356
  %arrayidx11 = getelementptr inbounds double, ptr %13, i64 %idxprom10, !dbg !1356
  store double %add, ptr %arrayidx11, align 8, !dbg !1358
  br label %for.inc12, !dbg !1356

for.inc12:                                        ; preds = %for.body6
  %15 = load i32, ptr %i3, align 4, !dbg !1359
  %inc13 = add nsw i32 %15, 1, !dbg !1359
  store i32 %inc13, ptr %i3, align 4, !dbg !1359
  br label %for.cond4, !dbg !1360, !llvm.loop !1361

for.end14:                                        ; preds = %for.cond4
  ret void, !dbg !1363
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #2 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { nounwind }
attributes #7 = { nounwind willreturn memory(none) }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!29, !30, !31, !32, !33, !34, !35}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "b", scope: !2, file: !3, line: 4, type: !9, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !4, globals: !6, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "variables.c", directory: ".", checksumkind: CSK_MD5, checksum: "5668bcbed7f66992f28036a28e7a1b86")
!4 = !{!5}
!5 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!6 = !{!7, !0, !13, !18, !25, !27}
!7 = !DIGlobalVariableExpression(var: !8, expr: !DIExpression())
!8 = distinct !DIGlobalVariable(name: "a", scope: !2, file: !3, line: 4, type: !9, isLocal: false, isDefinition: true)
!9 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, size: 2048, elements: !11)
!10 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!11 = !{!12}
!12 = !DISubrange(count: 64)
!13 = !DIGlobalVariableExpression(var: !14, expr: !DIExpression())
!14 = distinct !DIGlobalVariable(name: "square", scope: !2, file: !3, line: 4, type: !15, isLocal: false, isDefinition: true)
!15 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, size: 294912, elements: !16)
!16 = !{!17, !17}
!17 = !DISubrange(count: 96)
!18 = !DIGlobalVariableExpression(var: !19, expr: !DIExpression())
!19 = distinct !DIGlobalVariable(name: "bits", scope: !2, file: !3, line: 120, type: !20, isLocal: false, isDefinition: true)
!20 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Bits", file: !3, line: 120, size: 32, elements: !21)
!21 = !{!22, !24}
!22 = !DIDerivedType(tag: DW_TAG_member, name: "low", scope: !20, file: !3, line: 120, baseType: !23, size: 3, flags: DIFlagBitField, extraData: i64 0)
!23 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!24 = !DIDerivedType(tag: DW_TAG_member, name: "high", scope: !20, file: !3, line: 120, baseType: !23, size: 5, offset: 3, flags: DIFlagBitField, extraData: i64 0)
!25 = !DIGlobalVariableExpression(var: !26, expr: !DIExpression())
!26 = distinct !DIGlobalVariable(name: "any", scope: !2, file: !3, line: 145, type: !10, isLocal: false, isDefinition: true)
!27 = !DIGlobalVariableExpression(var: !28, expr: !DIExpression())
!28 = distinct !DIGlobalVariable(name: "stride", scope: !2, file: !3, line: 159, type: !10, isLocal: false, isDefinition: true)
!29 = !{i32 7, !"Dwarf Version", i32 5}
!30 = !{i32 2, !"Debug Info Version", i32 3}
!31 = !{i32 1, !"wchar_size", i32 4}
!32 = !{i32 8, !"PIC Level", i32 2}
!33 = !{i32 7, !"PIE Level", i32 2}
!34 = !{i32 7, !"uwtable", i32 2}
!35 = !{i32 7, !"frame-pointer", i32 2}
!36 = distinct !DISubprogram(name: "last_counter", scope: !3, file: !3, line: 7, type: !37, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!37 = !DISubroutineType(types: !38)
!38 = !{!10, !10}
!39 = !{}
!40 = !DILocalVariable(name: "n", arg: 1, scope: !36, file: !3, line: 7, type: !10)
!41 = !DILocation(line: 7, column: 22, scope: !36)
!42 = !DILocalVariable(name: "t", scope: !36, file: !3, line: 8, type: !10)
!43 = !DILocation(line: 8, column: 7, scope: !36)
!44 = !DILocalVariable(name: "i", scope: !45, file: !3, line: 9, type: !10)
!45 = distinct !DILexicalBlock(scope: !36, file: !3, line: 9, column: 3)
!46 = !DILocation(line: 9, column: 12, scope: !45)
!47 = !DILocation(line: 9, column: 8, scope: !45)
!48 = !DILocation(line: 9, column: 19, scope: !49)
!49 = distinct !DILexicalBlock(scope: !45, file: !3, line: 9, column: 3)
!50 = !DILocation(line: 9, column: 23, scope: !49)
!51 = !DILocation(line: 9, column: 21, scope: !49)
!52 = !DILocation(line: 9, column: 3, scope: !45)
!53 = !DILocation(line: 9, column: 35, scope: !49)
!54 = !DILocation(line: 9, column: 33, scope: !49)
!55 = !DILocation(line: 9, column: 31, scope: !49)
!56 = !DILocation(line: 9, column: 27, scope: !49)
!57 = !DILocation(line: 9, column: 3, scope: !49)
!58 = distinct !{!58, !52, !59, !60}
!59 = !DILocation(line: 9, column: 35, scope: !45)
!60 = !{!"llvm.loop.mustprogress"}
!61 = !DILocation(line: 10, column: 10, scope: !36)
!62 = !DILocation(line: 10, column: 3, scope: !36)
!63 = distinct !DISubprogram(name: "set_late", scope: !3, file: !3, line: 13, type: !64, scopeLine: 13, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!64 = !DISubroutineType(types: !65)
!65 = !{null, !10}
!66 = !DILocalVariable(name: "n", arg: 1, scope: !63, file: !3, line: 13, type: !10)
!67 = !DILocation(line: 13, column: 19, scope: !63)
!68 = !DILocalVariable(name: "t", scope: !63, file: !3, line: 14, type: !10)
!69 = !DILocation(line: 14, column: 7, scope: !63)
!70 = !DILocalVariable(name: "i", scope: !71, file: !3, line: 15, type: !10)
!71 = distinct !DILexicalBlock(scope: !63, file: !3, line: 15, column: 3)
!72 = !DILocation(line: 15, column: 12, scope: !71)
!73 = !DILocation(line: 15, column: 8, scope: !71)
!74 = !DILocation(line: 15, column: 19, scope: !75)
!75 = distinct !DILexicalBlock(scope: !71, file: !3, line: 15, column: 3)
!76 = !DILocation(line: 15, column: 23, scope: !75)
!77 = !DILocation(line: 15, column: 21, scope: !75)
!78 = !DILocation(line: 15, column: 3, scope: !71)
!79 = !DILocation(line: 16, column: 9, scope: !80)
!80 = distinct !DILexicalBlock(scope: !81, file: !3, line: 16, column: 9)
!81 = distinct !DILexicalBlock(scope: !75, file: !3, line: 15, column: 31)
!82 = !DILocation(line: 16, column: 11, scope: !80)
!83 = !DILocation(line: 16, column: 23, scope: !80)
!84 = !DILocation(line: 16, column: 18, scope: !80)
!85 = !DILocation(line: 16, column: 16, scope: !80)
!86 = !DILocation(line: 16, column: 21, scope: !80)
!87 = !DILocation(line: 17, column: 9, scope: !81)
!88 = !DILocation(line: 17, column: 7, scope: !81)
!89 = !DILocation(line: 18, column: 3, scope: !81)
!90 = !DILocation(line: 15, column: 27, scope: !75)
!91 = !DILocation(line: 15, column: 3, scope: !75)
!92 = distinct !{!92, !78, !93, !60}
!93 = !DILocation(line: 18, column: 3, scope: !71)
!94 = !DILocation(line: 19, column: 1, scope: !63)
!95 = distinct !DISubprogram(name: "all_positive", scope: !3, file: !3, line: 21, type: !37, scopeLine: 21, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!96 = !DILocalVariable(name: "n", arg: 1, scope: !95, file: !3, line: 21, type: !10)
!97 = !DILocation(line: 21, column: 22, scope: !95)
!98 = !DILocalVariable(name: "ok", scope: !95, file: !3, line: 22, type: !10)
!99 = !DILocation(line: 22, column: 7, scope: !95)
!100 = !DILocalVariable(name: "i", scope: !101, file: !3, line: 23, type: !10)
!101 = distinct !DILexicalBlock(scope: !95, file: !3, line: 23, column: 3)
!102 = !DILocation(line: 23, column: 12, scope: !101)
!103 = !DILocation(line: 23, column: 8, scope: !101)
!104 = !DILocation(line: 23, column: 19, scope: !105)
!105 = distinct !DILexicalBlock(scope: !101, file: !3, line: 23, column: 3)
!106 = !DILocation(line: 23, column: 23, scope: !105)
!107 = !DILocation(line: 23, column: 21, scope: !105)
!108 = !DILocation(line: 23, column: 3, scope: !101)
!109 = !DILocation(line: 23, column: 36, scope: !105)
!110 = !DILocation(line: 23, column: 39, scope: !105)
!111 = !DILocation(line: 23, column: 44, scope: !105)
!112 = !DILocation(line: 23, column: 42, scope: !105)
!113 = !DILocation(line: 23, column: 47, scope: !105)
!114 = !DILocation(line: 0, scope: !105)
!115 = !DILocation(line: 23, column: 34, scope: !105)
!116 = !DILocation(line: 23, column: 31, scope: !105)
!117 = !DILocation(line: 23, column: 27, scope: !105)
!118 = !DILocation(line: 23, column: 3, scope: !105)
!119 = distinct !{!119, !108, !120, !60}
!120 = !DILocation(line: 23, column: 49, scope: !101)
!121 = !DILocation(line: 24, column: 10, scope: !95)
!122 = !DILocation(line: 24, column: 3, scope: !95)
!123 = distinct !DISubprogram(name: "any_negative", scope: !3, file: !3, line: 27, type: !124, scopeLine: 27, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!124 = !DISubroutineType(types: !125)
!125 = !{!126, !10}
!126 = !DIBasicType(name: "_Bool", size: 8, encoding: DW_ATE_boolean)
!127 = !DILocalVariable(name: "n", arg: 1, scope: !123, file: !3, line: 27, type: !10)
!128 = !DILocation(line: 27, column: 24, scope: !123)
!129 = !DILocalVariable(name: "any", scope: !123, file: !3, line: 28, type: !126)
!130 = !DILocation(line: 28, column: 9, scope: !123)
!131 = !DILocalVariable(name: "i", scope: !132, file: !3, line: 29, type: !10)
!132 = distinct !DILexicalBlock(scope: !123, file: !3, line: 29, column: 3)
!133 = !DILocation(line: 29, column: 12, scope: !132)
!134 = !DILocation(line: 29, column: 8, scope: !132)
!135 = !DILocation(line: 29, column: 19, scope: !136)
!136 = distinct !DILexicalBlock(scope: !132, file: !3, line: 29, column: 3)
!137 = !DILocation(line: 29, column: 23, scope: !136)
!138 = !DILocation(line: 29, column: 21, scope: !136)
!139 = !DILocation(line: 29, column: 3, scope: !132)
!140 = !DILocation(line: 29, column: 37, scope: !136)
!141 = !DILocation(line: 29, column: 41, scope: !136)
!142 = !DILocation(line: 29, column: 46, scope: !136)
!143 = !DILocation(line: 29, column: 44, scope: !136)
!144 = !DILocation(line: 29, column: 49, scope: !136)
!145 = !DILocation(line: 29, column: 35, scope: !136)
!146 = !DILocation(line: 29, column: 31, scope: !136)
!147 = !DILocation(line: 29, column: 27, scope: !136)
!148 = !DILocation(line: 29, column: 3, scope: !136)
!149 = distinct !{!149, !139, !150, !60}
!150 = !DILocation(line: 29, column: 51, scope: !132)
!151 = !DILocation(line: 30, column: 10, scope: !123)
!152 = !DILocation(line: 30, column: 3, scope: !123)
!153 = distinct !DISubprogram(name: "so_far", scope: !3, file: !3, line: 33, type: !64, scopeLine: 33, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!154 = !DILocalVariable(name: "n", arg: 1, scope: !153, file: !3, line: 33, type: !10)
!155 = !DILocation(line: 33, column: 17, scope: !153)
!156 = !DILocalVariable(name: "ok", scope: !153, file: !3, line: 34, type: !10)
!157 = !DILocation(line: 34, column: 7, scope: !153)
!158 = !DILocalVariable(name: "i", scope: !159, file: !3, line: 35, type: !10)
!159 = distinct !DILexicalBlock(scope: !153, file: !3, line: 35, column: 3)
!160 = !DILocation(line: 35, column: 12, scope: !159)
!161 = !DILocation(line: 35, column: 8, scope: !159)
!162 = !DILocation(line: 35, column: 19, scope: !163)
!163 = distinct !DILexicalBlock(scope: !159, file: !3, line: 35, column: 3)
!164 = !DILocation(line: 35, column: 23, scope: !163)
!165 = !DILocation(line: 35, column: 21, scope: !163)
!166 = !DILocation(line: 35, column: 3, scope: !159)
!167 = !DILocation(line: 35, column: 43, scope: !163)
!168 = !DILocation(line: 35, column: 46, scope: !163)
!169 = !DILocation(line: 35, column: 51, scope: !163)
!170 = !DILocation(line: 35, column: 49, scope: !163)
!171 = !DILocation(line: 35, column: 54, scope: !163)
!172 = !DILocation(line: 0, scope: !163)
!173 = !DILocation(line: 35, column: 41, scope: !163)
!174 = !DILocation(line: 35, column: 33, scope: !163)
!175 = !DILocation(line: 35, column: 31, scope: !163)
!176 = !DILocation(line: 35, column: 36, scope: !163)
!177 = !DILocation(line: 35, column: 27, scope: !163)
!178 = !DILocation(line: 35, column: 3, scope: !163)
!179 = distinct !{!179, !166, !180, !60}
!180 = !DILocation(line: 35, column: 56, scope: !159)
!181 = !DILocation(line: 36, column: 1, scope: !153)
!182 = distinct !DISubprogram(name: "declared_inside", scope: !3, file: !3, line: 38, type: !64, scopeLine: 38, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!183 = !DILocalVariable(name: "n", arg: 1, scope: !182, file: !3, line: 38, type: !10)
!184 = !DILocation(line: 38, column: 26, scope: !182)
!185 = !DILocalVariable(name: "i", scope: !186, file: !3, line: 39, type: !10)
!186 = distinct !DILexicalBlock(scope: !182, file: !3, line: 39, column: 3)
!187 = !DILocation(line: 39, column: 12, scope: !186)
!188 = !DILocation(line: 39, column: 8, scope: !186)
!189 = !DILocation(line: 39, column: 19, scope: !190)
!190 = distinct !DILexicalBlock(scope: !186, file: !3, line: 39, column: 3)
!191 = !DILocation(line: 39, column: 23, scope: !190)
!192 = !DILocation(line: 39, column: 21, scope: !190)
!193 = !DILocation(line: 39, column: 3, scope: !186)
!194 = !DILocalVariable(name: "t", scope: !195, file: !3, line: 40, type: !196)
!195 = distinct !DILexicalBlock(scope: !190, file: !3, line: 39, column: 31)
!196 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, size: 256, elements: !197)
!197 = !{!198}
!198 = !DISubrange(count: 8)
!199 = !DILocation(line: 40, column: 9, scope: !195)
!200 = !DILocation(line: 41, column: 19, scope: !195)
!201 = !DILocation(line: 41, column: 9, scope: !195)
!202 = !DILocation(line: 41, column: 7, scope: !195)
!203 = !DILocation(line: 41, column: 12, scope: !195)
!204 = !DILocation(line: 41, column: 5, scope: !195)
!205 = !DILocation(line: 41, column: 17, scope: !195)
!206 = !DILocation(line: 42, column: 16, scope: !195)
!207 = !DILocation(line: 42, column: 14, scope: !195)
!208 = !DILocation(line: 42, column: 19, scope: !195)
!209 = !DILocation(line: 42, column: 12, scope: !195)
!210 = !DILocation(line: 42, column: 7, scope: !195)
!211 = !DILocation(line: 42, column: 5, scope: !195)
!212 = !DILocation(line: 42, column: 10, scope: !195)
!213 = !DILocation(line: 43, column: 3, scope: !195)
!214 = !DILocation(line: 39, column: 27, scope: !190)
!215 = !DILocation(line: 39, column: 3, scope: !190)
!216 = distinct !{!216, !193, !217, !60}
!217 = !DILocation(line: 43, column: 3, scope: !186)
!218 = !DILocation(line: 44, column: 1, scope: !182)
!219 = distinct !DISubprogram(name: "declared_outside", scope: !3, file: !3, line: 46, type: !64, scopeLine: 46, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!220 = !DILocalVariable(name: "n", arg: 1, scope: !219, file: !3, line: 46, type: !10)
!221 = !DILocation(line: 46, column: 27, scope: !219)
!222 = !DILocalVariable(name: "t", scope: !219, file: !3, line: 47, type: !196)
!223 = !DILocation(line: 47, column: 7, scope: !219)
!224 = !DILocalVariable(name: "i", scope: !225, file: !3, line: 48, type: !10)
!225 = distinct !DILexicalBlock(scope: !219, file: !3, line: 48, column: 3)
!226 = !DILocation(line: 48, column: 12, scope: !225)
!227 = !DILocation(line: 48, column: 8, scope: !225)
!228 = !DILocation(line: 48, column: 19, scope: !229)
!229 = distinct !DILexicalBlock(scope: !225, file: !3, line: 48, column: 3)
!230 = !DILocation(line: 48, column: 23, scope: !229)
!231 = !DILocation(line: 48, column: 21, scope: !229)
!232 = !DILocation(line: 48, column: 3, scope: !225)
!233 = !DILocation(line: 49, column: 19, scope: !234)
!234 = distinct !DILexicalBlock(scope: !229, file: !3, line: 48, column: 31)
!235 = !DILocation(line: 49, column: 9, scope: !234)
!236 = !DILocation(line: 49, column: 7, scope: !234)
!237 = !DILocation(line: 49, column: 12, scope: !234)
!238 = !DILocation(line: 49, column: 5, scope: !234)
!239 = !DILocation(line: 49, column: 17, scope: !234)
!240 = !DILocation(line: 50, column: 12, scope: !234)
!241 = !DILocation(line: 50, column: 7, scope: !234)
!242 = !DILocation(line: 50, column: 5, scope: !234)
!243 = !DILocation(line: 50, column: 10, scope: !234)
!244 = !DILocation(line: 51, column: 3, scope: !234)
!245 = !DILocation(line: 48, column: 27, scope: !229)
!246 = !DILocation(line: 48, column: 3, scope: !229)
!247 = distinct !{!247, !232, !248, !60}
!248 = !DILocation(line: 51, column: 3, scope: !225)
!249 = !DILocation(line: 52, column: 1, scope: !219)
!250 = distinct !DISubprogram(name: "reads_errno", scope: !3, file: !3, line: 54, type: !251, scopeLine: 54, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!251 = !DISubroutineType(types: !252)
!252 = !{null, !10, !253}
!253 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !254)
!254 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !255, size: 64)
!255 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!256 = !DILocalVariable(name: "n", arg: 1, scope: !250, file: !3, line: 54, type: !10)
!257 = !DILocation(line: 54, column: 22, scope: !250)
!258 = !DILocalVariable(name: "x", arg: 2, scope: !250, file: !3, line: 54, type: !253)
!259 = !DILocation(line: 54, column: 42, scope: !250)
!260 = !DILocalVariable(name: "i", scope: !261, file: !3, line: 55, type: !10)
!261 = distinct !DILexicalBlock(scope: !250, file: !3, line: 55, column: 3)
!262 = !DILocation(line: 55, column: 12, scope: !261)
!263 = !DILocation(line: 55, column: 8, scope: !261)
!264 = !DILocation(line: 55, column: 19, scope: !265)
!265 = distinct !DILexicalBlock(scope: !261, file: !3, line: 55, column: 3)
!266 = !DILocation(line: 55, column: 23, scope: !265)
!267 = !DILocation(line: 55, column: 21, scope: !265)
!268 = !DILocation(line: 55, column: 3, scope: !261)
!269 = !DILocation(line: 55, column: 42, scope: !265)
!270 = !DILocation(line: 55, column: 44, scope: !265)
!271 = !DILocation(line: 55, column: 38, scope: !265)
!272 = !DILocation(line: 55, column: 31, scope: !265)
!273 = !DILocation(line: 55, column: 33, scope: !265)
!274 = !DILocation(line: 55, column: 36, scope: !265)
!275 = !DILocation(line: 55, column: 56, scope: !265)
!276 = !DILocation(line: 55, column: 51, scope: !265)
!277 = !DILocation(line: 55, column: 49, scope: !265)
!278 = !DILocation(line: 55, column: 54, scope: !265)
!279 = !DILocation(line: 55, column: 27, scope: !265)
!280 = !DILocation(line: 55, column: 3, scope: !265)
!281 = distinct !{!281, !268, !282, !60}
!282 = !DILocation(line: 55, column: 56, scope: !261)
!283 = !DILocation(line: 56, column: 1, scope: !250)
!284 = distinct !DISubprogram(name: "next_door", scope: !3, file: !3, line: 58, type: !285, scopeLine: 58, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!285 = !DISubroutineType(types: !286)
!286 = !{null, !10, !287, !287}
!287 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !10, size: 64)
!288 = !DILocalVariable(name: "n", arg: 1, scope: !284, file: !3, line: 58, type: !10)
!289 = !DILocation(line: 58, column: 20, scope: !284)
!290 = !DILocalVariable(name: "p", arg: 2, scope: !284, file: !3, line: 58, type: !287)
!291 = !DILocation(line: 58, column: 28, scope: !284)
!292 = !DILocalVariable(name: "q", arg: 3, scope: !284, file: !3, line: 58, type: !287)
!293 = !DILocation(line: 58, column: 36, scope: !284)
!294 = !DILocation(line: 59, column: 7, scope: !295)
!295 = distinct !DILexicalBlock(scope: !284, file: !3, line: 59, column: 7)
!296 = !DILocation(line: 59, column: 12, scope: !295)
!297 = !DILocation(line: 59, column: 14, scope: !295)
!298 = !DILocation(line: 59, column: 9, scope: !295)
!299 = !DILocalVariable(name: "i", scope: !300, file: !3, line: 60, type: !10)
!300 = distinct !DILexicalBlock(scope: !295, file: !3, line: 60, column: 5)
!301 = !DILocation(line: 60, column: 14, scope: !300)
!302 = !DILocation(line: 60, column: 10, scope: !300)
!303 = !DILocation(line: 60, column: 21, scope: !304)
!304 = distinct !DILexicalBlock(scope: !300, file: !3, line: 60, column: 5)
!305 = !DILocation(line: 60, column: 25, scope: !304)
!306 = !DILocation(line: 60, column: 23, scope: !304)
!307 = !DILocation(line: 60, column: 5, scope: !300)
!308 = !DILocation(line: 60, column: 40, scope: !304)
!309 = !DILocation(line: 60, column: 42, scope: !304)
!310 = !DILocation(line: 60, column: 33, scope: !304)
!311 = !DILocation(line: 60, column: 35, scope: !304)
!312 = !DILocation(line: 60, column: 38, scope: !304)
!313 = !DILocation(line: 60, column: 29, scope: !304)
!314 = !DILocation(line: 60, column: 5, scope: !304)
!315 = distinct !{!315, !307, !316, !60}
!316 = !DILocation(line: 60, column: 43, scope: !300)
!317 = !DILocation(line: 61, column: 1, scope: !284)
!318 = distinct !DISubprogram(name: "moved_there", scope: !3, file: !3, line: 63, type: !285, scopeLine: 63, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!319 = !DILocalVariable(name: "n", arg: 1, scope: !318, file: !3, line: 63, type: !10)
!320 = !DILocation(line: 63, column: 22, scope: !318)
!321 = !DILocalVariable(name: "p", arg: 2, scope: !318, file: !3, line: 63, type: !287)
!322 = !DILocation(line: 63, column: 30, scope: !318)
!323 = !DILocalVariable(name: "q", arg: 3, scope: !318, file: !3, line: 63, type: !287)
!324 = !DILocation(line: 63, column: 38, scope: !318)
!325 = !DILocation(line: 64, column: 8, scope: !318)
!326 = !DILocation(line: 64, column: 12, scope: !318)
!327 = !DILocation(line: 64, column: 10, scope: !318)
!328 = !DILocation(line: 64, column: 14, scope: !318)
!329 = !DILocation(line: 64, column: 5, scope: !318)
!330 = !DILocalVariable(name: "i", scope: !331, file: !3, line: 65, type: !10)
!331 = distinct !DILexicalBlock(scope: !318, file: !3, line: 65, column: 3)
!332 = !DILocation(line: 65, column: 12, scope: !331)
!333 = !DILocation(line: 65, column: 8, scope: !331)
!334 = !DILocation(line: 65, column: 19, scope: !335)
!335 = distinct !DILexicalBlock(scope: !331, file: !3, line: 65, column: 3)
!336 = !DILocation(line: 65, column: 23, scope: !335)
!337 = !DILocation(line: 65, column: 21, scope: !335)
!338 = !DILocation(line: 65, column: 3, scope: !331)
!339 = !DILocation(line: 65, column: 38, scope: !335)
!340 = !DILocation(line: 65, column: 40, scope: !335)
!341 = !DILocation(line: 65, column: 31, scope: !335)
!342 = !DILocation(line: 65, column: 33, scope: !335)
!343 = !DILocation(line: 65, column: 36, scope: !335)
!344 = !DILocation(line: 65, column: 27, scope: !335)
!345 = !DILocation(line: 65, column: 3, scope: !335)
!346 = distinct !{!346, !338, !347, !60}
!347 = !DILocation(line: 65, column: 41, scope: !331)
!348 = !DILocation(line: 66, column: 1, scope: !318)
!349 = distinct !DISubprogram(name: "set_twice", scope: !3, file: !3, line: 68, type: !64, scopeLine: 68, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!350 = !DILocalVariable(name: "n", arg: 1, scope: !349, file: !3, line: 68, type: !10)
!351 = !DILocation(line: 68, column: 20, scope: !349)
!352 = !DILocalVariable(name: "t", scope: !349, file: !3, line: 69, type: !10)
!353 = !DILocation(line: 69, column: 7, scope: !349)
!354 = !DILocalVariable(name: "i", scope: !355, file: !3, line: 70, type: !10)
!355 = distinct !DILexicalBlock(scope: !349, file: !3, line: 70, column: 3)
!356 = !DILocation(line: 70, column: 12, scope: !355)
!357 = !DILocation(line: 70, column: 8, scope: !355)
!358 = !DILocation(line: 70, column: 19, scope: !359)
!359 = distinct !DILexicalBlock(scope: !355, file: !3, line: 70, column: 3)
!360 = !DILocation(line: 70, column: 23, scope: !359)
!361 = !DILocation(line: 70, column: 21, scope: !359)
!362 = !DILocation(line: 70, column: 3, scope: !355)
!363 = !DILocation(line: 71, column: 9, scope: !364)
!364 = distinct !DILexicalBlock(scope: !365, file: !3, line: 71, column: 9)
!365 = distinct !DILexicalBlock(scope: !359, file: !3, line: 70, column: 31)
!366 = !DILocation(line: 71, column: 11, scope: !364)
!367 = !DILocation(line: 71, column: 22, scope: !364)
!368 = !DILocation(line: 71, column: 20, scope: !364)
!369 = !DILocation(line: 71, column: 18, scope: !364)
!370 = !DILocation(line: 71, column: 16, scope: !364)
!371 = !DILocation(line: 72, column: 9, scope: !372)
!372 = distinct !DILexicalBlock(scope: !365, file: !3, line: 72, column: 9)
!373 = !DILocation(line: 72, column: 11, scope: !372)
!374 = !DILocation(line: 72, column: 24, scope: !372)
!375 = !DILocation(line: 72, column: 22, scope: !372)
!376 = !DILocation(line: 72, column: 17, scope: !372)
!377 = !DILocation(line: 73, column: 3, scope: !365)
!378 = !DILocation(line: 70, column: 27, scope: !359)
!379 = !DILocation(line: 70, column: 3, scope: !359)
!380 = distinct !{!380, !362, !381, !60}
!381 = !DILocation(line: 73, column: 3, scope: !355)
!382 = !DILocation(line: 74, column: 1, scope: !349)
!383 = distinct !DISubprogram(name: "four_arrays", scope: !3, file: !3, line: 76, type: !384, scopeLine: 76, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!384 = !DISubroutineType(types: !385)
!385 = !{null, !10, !287, !287, !287, !287}
!386 = !DILocalVariable(name: "n", arg: 1, scope: !383, file: !3, line: 76, type: !10)
!387 = !DILocation(line: 76, column: 22, scope: !383)
!388 = !DILocalVariable(name: "p", arg: 2, scope: !383, file: !3, line: 76, type: !287)
!389 = !DILocation(line: 76, column: 30, scope: !383)
!390 = !DILocalVariable(name: "q", arg: 3, scope: !383, file: !3, line: 76, type: !287)
!391 = !DILocation(line: 76, column: 38, scope: !383)
!392 = !DILocalVariable(name: "x", arg: 4, scope: !383, file: !3, line: 76, type: !287)
!393 = !DILocation(line: 76, column: 46, scope: !383)
!394 = !DILocalVariable(name: "y", arg: 5, scope: !383, file: !3, line: 76, type: !287)
!395 = !DILocation(line: 76, column: 54, scope: !383)
!396 = !DILocalVariable(name: "i", scope: !397, file: !3, line: 77, type: !10)
!397 = distinct !DILexicalBlock(scope: !383, file: !3, line: 77, column: 3)
!398 = !DILocation(line: 77, column: 12, scope: !397)
!399 = !DILocation(line: 77, column: 8, scope: !397)
!400 = !DILocation(line: 77, column: 19, scope: !401)
!401 = distinct !DILexicalBlock(scope: !397, file: !3, line: 77, column: 3)
!402 = !DILocation(line: 77, column: 23, scope: !401)
!403 = !DILocation(line: 77, column: 21, scope: !401)
!404 = !DILocation(line: 77, column: 3, scope: !397)
!405 = !DILocation(line: 77, column: 38, scope: !401)
!406 = !DILocation(line: 77, column: 40, scope: !401)
!407 = !DILocation(line: 77, column: 31, scope: !401)
!408 = !DILocation(line: 77, column: 33, scope: !401)
!409 = !DILocation(line: 77, column: 36, scope: !401)
!410 = !DILocation(line: 77, column: 51, scope: !401)
!411 = !DILocation(line: 77, column: 53, scope: !401)
!412 = !DILocation(line: 77, column: 44, scope: !401)
!413 = !DILocation(line: 77, column: 46, scope: !401)
!414 = !DILocation(line: 77, column: 49, scope: !401)
!415 = !DILocation(line: 77, column: 27, scope: !401)
!416 = !DILocation(line: 77, column: 3, scope: !401)
!417 = distinct !{!417, !404, !418, !60}
!418 = !DILocation(line: 77, column: 54, scope: !397)
!419 = !DILocation(line: 78, column: 1, scope: !383)
!420 = distinct !DISubprogram(name: "shifted", scope: !3, file: !3, line: 80, type: !421, scopeLine: 80, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!421 = !DISubroutineType(types: !422)
!422 = !{null, !10, !10}
!423 = !DILocalVariable(name: "n", arg: 1, scope: !420, file: !3, line: 80, type: !10)
!424 = !DILocation(line: 80, column: 18, scope: !420)
!425 = !DILocalVariable(name: "by", arg: 2, scope: !420, file: !3, line: 80, type: !10)
!426 = !DILocation(line: 80, column: 25, scope: !420)
!427 = !DILocalVariable(name: "i", scope: !428, file: !3, line: 81, type: !10)
!428 = distinct !DILexicalBlock(scope: !420, file: !3, line: 81, column: 3)
!429 = !DILocation(line: 81, column: 12, scope: !428)
!430 = !DILocation(line: 81, column: 8, scope: !428)
!431 = !DILocation(line: 81, column: 19, scope: !432)
!432 = distinct !DILexicalBlock(scope: !428, file: !3, line: 81, column: 3)
!433 = !DILocation(line: 81, column: 23, scope: !432)
!434 = !DILocation(line: 81, column: 21, scope: !432)
!435 = !DILocation(line: 81, column: 3, scope: !428)
!436 = !DILocation(line: 81, column: 40, scope: !432)
!437 = !DILocation(line: 81, column: 44, scope: !432)
!438 = !DILocation(line: 81, column: 42, scope: !432)
!439 = !DILocation(line: 81, column: 38, scope: !432)
!440 = !DILocation(line: 81, column: 33, scope: !432)
!441 = !DILocation(line: 81, column: 31, scope: !432)
!442 = !DILocation(line: 81, column: 36, scope: !432)
!443 = !DILocation(line: 81, column: 27, scope: !432)
!444 = !DILocation(line: 81, column: 3, scope: !432)
!445 = distinct !{!445, !435, !446, !60}
!446 = !DILocation(line: 81, column: 46, scope: !428)
!447 = !DILocation(line: 82, column: 1, scope: !420)
!448 = distinct !DISubprogram(name: "within_reach", scope: !3, file: !3, line: 84, type: !285, scopeLine: 84, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!449 = !DILocalVariable(name: "n", arg: 1, scope: !448, file: !3, line: 84, type: !10)
!450 = !DILocation(line: 84, column: 23, scope: !448)
!451 = !DILocalVariable(name: "p", arg: 2, scope: !448, file: !3, line: 84, type: !287)
!452 = !DILocation(line: 84, column: 31, scope: !448)
!453 = !DILocalVariable(name: "q", arg: 3, scope: !448, file: !3, line: 84, type: !287)
!454 = !DILocation(line: 84, column: 39, scope: !448)
!455 = !DILocation(line: 85, column: 7, scope: !456)
!456 = distinct !DILexicalBlock(scope: !448, file: !3, line: 85, column: 7)
!457 = !DILocation(line: 85, column: 11, scope: !456)
!458 = !DILocation(line: 85, column: 9, scope: !456)
!459 = !DILocation(line: 85, column: 13, scope: !456)
!460 = !DILocation(line: 85, column: 16, scope: !456)
!461 = !DILocation(line: 85, column: 20, scope: !456)
!462 = !DILocation(line: 85, column: 18, scope: !456)
!463 = !DILocation(line: 85, column: 24, scope: !456)
!464 = !DILocation(line: 85, column: 22, scope: !456)
!465 = !DILocalVariable(name: "i", scope: !466, file: !3, line: 86, type: !10)
!466 = distinct !DILexicalBlock(scope: !456, file: !3, line: 86, column: 5)
!467 = !DILocation(line: 86, column: 14, scope: !466)
!468 = !DILocation(line: 86, column: 10, scope: !466)
!469 = !DILocation(line: 86, column: 21, scope: !470)
!470 = distinct !DILexicalBlock(scope: !466, file: !3, line: 86, column: 5)
!471 = !DILocation(line: 86, column: 25, scope: !470)
!472 = !DILocation(line: 86, column: 23, scope: !470)
!473 = !DILocation(line: 86, column: 5, scope: !466)
!474 = !DILocation(line: 86, column: 40, scope: !470)
!475 = !DILocation(line: 86, column: 42, scope: !470)
!476 = !DILocation(line: 86, column: 33, scope: !470)
!477 = !DILocation(line: 86, column: 35, scope: !470)
!478 = !DILocation(line: 86, column: 38, scope: !470)
!479 = !DILocation(line: 86, column: 29, scope: !470)
!480 = !DILocation(line: 86, column: 5, scope: !470)
!481 = distinct !{!481, !473, !482, !60}
!482 = !DILocation(line: 86, column: 43, scope: !466)
!483 = !DILocation(line: 87, column: 1, scope: !448)
!484 = distinct !DISubprogram(name: "out_of_reach", scope: !3, file: !3, line: 89, type: !285, scopeLine: 89, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!485 = !DILocalVariable(name: "n", arg: 1, scope: !484, file: !3, line: 89, type: !10)
!486 = !DILocation(line: 89, column: 23, scope: !484)
!487 = !DILocalVariable(name: "p", arg: 2, scope: !484, file: !3, line: 89, type: !287)
!488 = !DILocation(line: 89, column: 31, scope: !484)
!489 = !DILocalVariable(name: "q", arg: 3, scope: !484, file: !3, line: 89, type: !287)
!490 = !DILocation(line: 89, column: 39, scope: !484)
!491 = !DILocation(line: 90, column: 7, scope: !492)
!492 = distinct !DILexicalBlock(scope: !484, file: !3, line: 90, column: 7)
!493 = !DILocation(line: 90, column: 12, scope: !492)
!494 = !DILocation(line: 90, column: 9, scope: !492)
!495 = !DILocation(line: 90, column: 14, scope: !492)
!496 = !DILocation(line: 90, column: 17, scope: !492)
!497 = !DILocation(line: 90, column: 21, scope: !492)
!498 = !DILocation(line: 90, column: 19, scope: !492)
!499 = !DILocation(line: 90, column: 26, scope: !492)
!500 = !DILocation(line: 90, column: 23, scope: !492)
!501 = !DILocalVariable(name: "i", scope: !502, file: !3, line: 91, type: !10)
!502 = distinct !DILexicalBlock(scope: !492, file: !3, line: 91, column: 5)
!503 = !DILocation(line: 91, column: 14, scope: !502)
!504 = !DILocation(line: 91, column: 10, scope: !502)
!505 = !DILocation(line: 91, column: 21, scope: !506)
!506 = distinct !DILexicalBlock(scope: !502, file: !3, line: 91, column: 5)
!507 = !DILocation(line: 91, column: 25, scope: !506)
!508 = !DILocation(line: 91, column: 23, scope: !506)
!509 = !DILocation(line: 91, column: 5, scope: !502)
!510 = !DILocation(line: 91, column: 40, scope: !506)
!511 = !DILocation(line: 91, column: 42, scope: !506)
!512 = !DILocation(line: 91, column: 33, scope: !506)
!513 = !DILocation(line: 91, column: 35, scope: !506)
!514 = !DILocation(line: 91, column: 38, scope: !506)
!515 = !DILocation(line: 91, column: 29, scope: !506)
!516 = !DILocation(line: 91, column: 5, scope: !506)
!517 = distinct !{!517, !509, !518, !60}
!518 = !DILocation(line: 91, column: 43, scope: !502)
!519 = !DILocation(line: 92, column: 1, scope: !484)
!520 = distinct !DISubprogram(name: "converted", scope: !3, file: !3, line: 95, type: !64, scopeLine: 95, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!521 = !DILocalVariable(name: "n", arg: 1, scope: !520, file: !3, line: 95, type: !10)
!522 = !DILocation(line: 95, column: 20, scope: !520)
!523 = !DILocalVariable(name: "t", scope: !520, file: !3, line: 96, type: !10)
!524 = !DILocation(line: 96, column: 7, scope: !520)
!525 = !DILocalVariable(name: "i", scope: !526, file: !3, line: 97, type: !10)
!526 = distinct !DILexicalBlock(scope: !520, file: !3, line: 97, column: 3)
!527 = !DILocation(line: 97, column: 12, scope: !526)
!528 = !DILocation(line: 97, column: 8, scope: !526)
!529 = !DILocation(line: 97, column: 19, scope: !530)
!530 = distinct !DILexicalBlock(scope: !526, file: !3, line: 97, column: 3)
!531 = !DILocation(line: 97, column: 23, scope: !530)
!532 = !DILocation(line: 97, column: 21, scope: !530)
!533 = !DILocation(line: 97, column: 3, scope: !526)
!534 = !DILocation(line: 97, column: 46, scope: !535)
!535 = distinct !DILexicalBlock(scope: !536, file: !3, line: 97, column: 37)
!536 = distinct !DILexicalBlock(scope: !530, file: !3, line: 97, column: 31)
!537 = !DILocation(line: 97, column: 44, scope: !535)
!538 = !DILocation(line: 97, column: 37, scope: !535)
!539 = !DILocation(line: 97, column: 49, scope: !535)
!540 = !DILocation(line: 97, column: 62, scope: !535)
!541 = !DILocation(line: 97, column: 60, scope: !535)
!542 = !DILocation(line: 97, column: 58, scope: !535)
!543 = !DILocation(line: 97, column: 72, scope: !536)
!544 = !DILocation(line: 97, column: 67, scope: !536)
!545 = !DILocation(line: 97, column: 65, scope: !536)
!546 = !DILocation(line: 97, column: 70, scope: !536)
!547 = !DILocation(line: 97, column: 75, scope: !536)
!548 = !DILocation(line: 97, column: 27, scope: !530)
!549 = !DILocation(line: 97, column: 3, scope: !530)
!550 = distinct !{!550, !533, !551, !60}
!551 = !DILocation(line: 97, column: 75, scope: !526)
!552 = !DILocation(line: 98, column: 1, scope: !520)
!553 = distinct !DISubprogram(name: "truncated", scope: !3, file: !3, line: 100, type: !554, scopeLine: 100, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!554 = !DISubroutineType(types: !555)
!555 = !{null, !255}
!556 = !DILocalVariable(name: "x", arg: 1, scope: !553, file: !3, line: 100, type: !255)
!557 = !DILocation(line: 100, column: 23, scope: !553)
!558 = !DILocation(line: 101, column: 7, scope: !559)
!559 = distinct !DILexicalBlock(scope: !553, file: !3, line: 101, column: 7)
!560 = !DILocation(line: 101, column: 9, scope: !559)
!561 = !DILocalVariable(name: "i", scope: !562, file: !3, line: 102, type: !10)
!562 = distinct !DILexicalBlock(scope: !559, file: !3, line: 102, column: 5)
!563 = !DILocation(line: 102, column: 14, scope: !562)
!564 = !DILocalVariable(name: "n", scope: !562, file: !3, line: 102, type: !10)
!565 = !DILocation(line: 102, column: 21, scope: !562)
!566 = !DILocation(line: 102, column: 25, scope: !562)
!567 = !DILocation(line: 102, column: 10, scope: !562)
!568 = !DILocation(line: 102, column: 28, scope: !569)
!569 = distinct !DILexicalBlock(scope: !562, file: !3, line: 102, column: 5)
!570 = !DILocation(line: 102, column: 32, scope: !569)
!571 = !DILocation(line: 102, column: 30, scope: !569)
!572 = !DILocation(line: 102, column: 5, scope: !562)
!573 = !DILocation(line: 102, column: 65, scope: !569)
!574 = !DILocation(line: 102, column: 67, scope: !569)
!575 = !DILocation(line: 102, column: 55, scope: !569)
!576 = !DILocation(line: 102, column: 50, scope: !569)
!577 = !DILocation(line: 102, column: 40, scope: !569)
!578 = !DILocation(line: 102, column: 53, scope: !569)
!579 = !DILocation(line: 102, column: 36, scope: !569)
!580 = !DILocation(line: 102, column: 5, scope: !569)
!581 = distinct !{!581, !572, !582, !60}
!582 = !DILocation(line: 102, column: 70, scope: !562)
!583 = !DILocation(line: 103, column: 1, scope: !553)
!584 = distinct !DISubprogram(name: "found_early", scope: !3, file: !3, line: 105, type: !64, scopeLine: 105, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!585 = !DILocalVariable(name: "n", arg: 1, scope: !584, file: !3, line: 105, type: !10)
!586 = !DILocation(line: 105, column: 22, scope: !584)
!587 = !DILocalVariable(name: "t", scope: !584, file: !3, line: 106, type: !10)
!588 = !DILocation(line: 106, column: 7, scope: !584)
!589 = !DILocalVariable(name: "j", scope: !584, file: !3, line: 106, type: !10)
!590 = !DILocation(line: 106, column: 14, scope: !584)
!591 = !DILocalVariable(name: "i", scope: !592, file: !3, line: 107, type: !10)
!592 = distinct !DILexicalBlock(scope: !584, file: !3, line: 107, column: 3)
!593 = !DILocation(line: 107, column: 12, scope: !592)
!594 = !DILocation(line: 107, column: 8, scope: !592)
!595 = !DILocation(line: 107, column: 19, scope: !596)
!596 = distinct !DILexicalBlock(scope: !592, file: !3, line: 107, column: 3)
!597 = !DILocation(line: 107, column: 23, scope: !596)
!598 = !DILocation(line: 107, column: 21, scope: !596)
!599 = !DILocation(line: 107, column: 3, scope: !592)
!600 = !DILocation(line: 108, column: 12, scope: !601)
!601 = distinct !DILexicalBlock(scope: !602, file: !3, line: 108, column: 5)
!602 = distinct !DILexicalBlock(scope: !596, file: !3, line: 107, column: 31)
!603 = !DILocation(line: 108, column: 10, scope: !601)
!604 = !DILocation(line: 108, column: 17, scope: !605)
!605 = distinct !DILexicalBlock(scope: !601, file: !3, line: 108, column: 5)
!606 = !DILocation(line: 108, column: 19, scope: !605)
!607 = !DILocation(line: 108, column: 5, scope: !601)
!608 = !DILocation(line: 108, column: 40, scope: !609)
!609 = distinct !DILexicalBlock(scope: !605, file: !3, line: 108, column: 33)
!610 = !DILocation(line: 108, column: 33, scope: !609)
!611 = !DILocation(line: 108, column: 43, scope: !609)
!612 = !DILocation(line: 108, column: 53, scope: !613)
!613 = distinct !DILexicalBlock(scope: !609, file: !3, line: 108, column: 47)
!614 = !DILocation(line: 108, column: 51, scope: !613)
!615 = !DILocation(line: 108, column: 56, scope: !613)
!616 = !DILocation(line: 108, column: 44, scope: !609)
!617 = !DILocation(line: 108, column: 25, scope: !605)
!618 = !DILocation(line: 108, column: 5, scope: !605)
!619 = distinct !{!619, !607, !620, !60}
!620 = !DILocation(line: 108, column: 63, scope: !601)
!621 = !DILocation(line: 109, column: 9, scope: !622)
!622 = distinct !DILexicalBlock(scope: !602, file: !3, line: 109, column: 9)
!623 = !DILocation(line: 109, column: 11, scope: !622)
!624 = !DILocation(line: 109, column: 23, scope: !622)
!625 = !DILocation(line: 109, column: 18, scope: !622)
!626 = !DILocation(line: 109, column: 16, scope: !622)
!627 = !DILocation(line: 109, column: 21, scope: !622)
!628 = !DILocation(line: 110, column: 3, scope: !602)
!629 = !DILocation(line: 107, column: 27, scope: !596)
!630 = !DILocation(line: 107, column: 3, scope: !596)
!631 = distinct !{!631, !599, !632, !60}
!632 = !DILocation(line: 110, column: 3, scope: !592)
!633 = !DILocation(line: 111, column: 1, scope: !584)
!634 = distinct !DISubprogram(name: "loaded_trips", scope: !3, file: !3, line: 113, type: !64, scopeLine: 113, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!635 = !DILocalVariable(name: "n", arg: 1, scope: !634, file: !3, line: 113, type: !10)
!636 = !DILocation(line: 113, column: 23, scope: !634)
!637 = !DILocalVariable(name: "t", scope: !634, file: !3, line: 114, type: !10)
!638 = !DILocation(line: 114, column: 7, scope: !634)
!639 = !DILocalVariable(name: "i", scope: !640, file: !3, line: 115, type: !10)
!640 = distinct !DILexicalBlock(scope: !634, file: !3, line: 115, column: 3)
!641 = !DILocation(line: 115, column: 12, scope: !640)
!642 = !DILocation(line: 115, column: 8, scope: !640)
!643 = !DILocation(line: 115, column: 19, scope: !644)
!644 = distinct !DILexicalBlock(scope: !640, file: !3, line: 115, column: 3)
!645 = !DILocation(line: 115, column: 23, scope: !644)
!646 = !DILocation(line: 115, column: 21, scope: !644)
!647 = !DILocation(line: 115, column: 3, scope: !640)
!648 = !DILocalVariable(name: "j", scope: !649, file: !3, line: 116, type: !10)
!649 = distinct !DILexicalBlock(scope: !650, file: !3, line: 116, column: 5)
!650 = distinct !DILexicalBlock(scope: !644, file: !3, line: 115, column: 31)
!651 = !DILocation(line: 116, column: 14, scope: !649)
!652 = !DILocation(line: 116, column: 10, scope: !649)
!653 = !DILocation(line: 116, column: 21, scope: !654)
!654 = distinct !DILexicalBlock(scope: !649, file: !3, line: 116, column: 5)
!655 = !DILocation(line: 116, column: 27, scope: !654)
!656 = !DILocation(line: 116, column: 25, scope: !654)
!657 = !DILocation(line: 116, column: 23, scope: !654)
!658 = !DILocation(line: 116, column: 5, scope: !649)
!659 = !DILocation(line: 116, column: 40, scope: !654)
!660 = !DILocation(line: 116, column: 38, scope: !654)
!661 = !DILocation(line: 116, column: 36, scope: !654)
!662 = !DILocation(line: 116, column: 32, scope: !654)
!663 = !DILocation(line: 116, column: 5, scope: !654)
!664 = distinct !{!664, !658, !665, !60}
!665 = !DILocation(line: 116, column: 40, scope: !649)
!666 = !DILocation(line: 117, column: 11, scope: !667)
!667 = distinct !DILexicalBlock(scope: !650, file: !3, line: 117, column: 9)
!668 = !DILocation(line: 117, column: 9, scope: !667)
!669 = !DILocation(line: 117, column: 14, scope: !667)
!670 = !DILocation(line: 117, column: 26, scope: !667)
!671 = !DILocation(line: 117, column: 21, scope: !667)
!672 = !DILocation(line: 117, column: 19, scope: !667)
!673 = !DILocation(line: 117, column: 24, scope: !667)
!674 = !DILocation(line: 118, column: 3, scope: !650)
!675 = !DILocation(line: 115, column: 27, scope: !644)
!676 = !DILocation(line: 115, column: 3, scope: !644)
!677 = distinct !{!677, !647, !678, !60}
!678 = !DILocation(line: 118, column: 3, scope: !640)
!679 = !DILocation(line: 119, column: 1, scope: !634)
!680 = distinct !DISubprogram(name: "own_bits", scope: !3, file: !3, line: 122, type: !64, scopeLine: 122, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!681 = !DILocalVariable(name: "n", arg: 1, scope: !680, file: !3, line: 122, type: !10)
!682 = !DILocation(line: 122, column: 19, scope: !680)
!683 = !DILocalVariable(name: "own", scope: !680, file: !3, line: 123, type: !20)
!684 = !DILocation(line: 123, column: 15, scope: !680)
!685 = !DILocalVariable(name: "i", scope: !686, file: !3, line: 124, type: !10)
!686 = distinct !DILexicalBlock(scope: !680, file: !3, line: 124, column: 3)
!687 = !DILocation(line: 124, column: 12, scope: !686)
!688 = !DILocation(line: 124, column: 8, scope: !686)
!689 = !DILocation(line: 124, column: 19, scope: !690)
!690 = distinct !DILexicalBlock(scope: !686, file: !3, line: 124, column: 3)
!691 = !DILocation(line: 124, column: 23, scope: !690)
!692 = !DILocation(line: 124, column: 21, scope: !690)
!693 = !DILocation(line: 124, column: 3, scope: !686)
!694 = !DILocation(line: 124, column: 43, scope: !695)
!695 = distinct !DILexicalBlock(scope: !690, file: !3, line: 124, column: 31)
!696 = !DILocation(line: 124, column: 41, scope: !695)
!697 = !DILocation(line: 124, column: 57, scope: !695)
!698 = !DILocation(line: 124, column: 48, scope: !695)
!699 = !DILocation(line: 124, column: 46, scope: !695)
!700 = !DILocation(line: 124, column: 51, scope: !695)
!701 = !DILocation(line: 124, column: 62, scope: !695)
!702 = !DILocation(line: 124, column: 27, scope: !690)
!703 = !DILocation(line: 124, column: 3, scope: !690)
!704 = distinct !{!704, !693, !705, !60}
!705 = !DILocation(line: 124, column: 62, scope: !686)
!706 = !DILocation(line: 125, column: 1, scope: !680)
!707 = distinct !DISubprogram(name: "shared_bits", scope: !3, file: !3, line: 127, type: !64, scopeLine: 127, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!708 = !DILocalVariable(name: "n", arg: 1, scope: !707, file: !3, line: 127, type: !10)
!709 = !DILocation(line: 127, column: 22, scope: !707)
!710 = !DILocalVariable(name: "i", scope: !711, file: !3, line: 128, type: !10)
!711 = distinct !DILexicalBlock(scope: !707, file: !3, line: 128, column: 3)
!712 = !DILocation(line: 128, column: 12, scope: !711)
!713 = !DILocation(line: 128, column: 8, scope: !711)
!714 = !DILocation(line: 128, column: 19, scope: !715)
!715 = distinct !DILexicalBlock(scope: !711, file: !3, line: 128, column: 3)
!716 = !DILocation(line: 128, column: 23, scope: !715)
!717 = !DILocation(line: 128, column: 21, scope: !715)
!718 = !DILocation(line: 128, column: 3, scope: !711)
!719 = !DILocation(line: 128, column: 44, scope: !720)
!720 = distinct !DILexicalBlock(scope: !715, file: !3, line: 128, column: 31)
!721 = !DILocation(line: 128, column: 42, scope: !720)
!722 = !DILocation(line: 128, column: 59, scope: !720)
!723 = !DILocation(line: 128, column: 49, scope: !720)
!724 = !DILocation(line: 128, column: 47, scope: !720)
!725 = !DILocation(line: 128, column: 52, scope: !720)
!726 = !DILocation(line: 128, column: 64, scope: !720)
!727 = !DILocation(line: 128, column: 27, scope: !715)
!728 = !DILocation(line: 128, column: 3, scope: !715)
!729 = distinct !{!729, !718, !730, !60}
!730 = !DILocation(line: 128, column: 64, scope: !711)
!731 = !DILocation(line: 129, column: 1, scope: !707)
!732 = distinct !DISubprogram(name: "falling_edges", scope: !3, file: !3, line: 131, type: !64, scopeLine: 131, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!733 = !DILocalVariable(name: "n", arg: 1, scope: !732, file: !3, line: 131, type: !10)
!734 = !DILocation(line: 131, column: 24, scope: !732)
!735 = !DILocalVariable(name: "i", scope: !736, file: !3, line: 132, type: !10)
!736 = distinct !DILexicalBlock(scope: !732, file: !3, line: 132, column: 3)
!737 = !DILocation(line: 132, column: 12, scope: !736)
!738 = !DILocation(line: 132, column: 8, scope: !736)
!739 = !DILocation(line: 132, column: 19, scope: !740)
!740 = distinct !DILexicalBlock(scope: !736, file: !3, line: 132, column: 3)
!741 = !DILocation(line: 132, column: 23, scope: !740)
!742 = !DILocation(line: 132, column: 21, scope: !740)
!743 = !DILocation(line: 132, column: 3, scope: !736)
!744 = !DILocation(line: 132, column: 37, scope: !745)
!745 = distinct !DILexicalBlock(scope: !740, file: !3, line: 132, column: 35)
!746 = !DILocation(line: 132, column: 35, scope: !745)
!747 = !DILocation(line: 132, column: 40, scope: !745)
!748 = !DILocation(line: 132, column: 46, scope: !745)
!749 = !DILocation(line: 132, column: 48, scope: !745)
!750 = !DILocation(line: 132, column: 44, scope: !745)
!751 = !DILocation(line: 132, column: 67, scope: !745)
!752 = !DILocation(line: 132, column: 65, scope: !745)
!753 = !DILocation(line: 132, column: 56, scope: !745)
!754 = !DILocation(line: 132, column: 58, scope: !745)
!755 = !DILocation(line: 132, column: 54, scope: !745)
!756 = !DILocation(line: 132, column: 63, scope: !745)
!757 = !DILocation(line: 132, column: 51, scope: !745)
!758 = !DILocation(line: 132, column: 27, scope: !740)
!759 = !DILocation(line: 132, column: 3, scope: !740)
!760 = distinct !{!760, !743, !761, !60}
!761 = !DILocation(line: 132, column: 68, scope: !736)
!762 = !DILocation(line: 133, column: 1, scope: !732)
!763 = distinct !DISubprogram(name: "random_gap", scope: !3, file: !3, line: 136, type: !764, scopeLine: 136, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!764 = !DISubroutineType(types: !765)
!765 = !{null, !10, !287}
!766 = !DILocalVariable(name: "n", arg: 1, scope: !763, file: !3, line: 136, type: !10)
!767 = !DILocation(line: 136, column: 21, scope: !763)
!768 = !DILocalVariable(name: "p", arg: 2, scope: !763, file: !3, line: 136, type: !287)
!769 = !DILocation(line: 136, column: 29, scope: !763)
!770 = !DILocalVariable(name: "gap", scope: !763, file: !3, line: 137, type: !10)
!771 = !DILocation(line: 137, column: 7, scope: !763)
!772 = !DILocation(line: 137, column: 13, scope: !763)
!773 = !DILocation(line: 137, column: 17, scope: !763)
!774 = !DILocation(line: 137, column: 15, scope: !763)
!775 = !DILocalVariable(name: "i", scope: !776, file: !3, line: 138, type: !10)
!776 = distinct !DILexicalBlock(scope: !763, file: !3, line: 138, column: 3)
!777 = !DILocation(line: 138, column: 12, scope: !776)
!778 = !DILocation(line: 138, column: 8, scope: !776)
!779 = !DILocation(line: 138, column: 19, scope: !780)
!780 = distinct !DILexicalBlock(scope: !776, file: !3, line: 138, column: 3)
!781 = !DILocation(line: 138, column: 23, scope: !780)
!782 = !DILocation(line: 138, column: 21, scope: !780)
!783 = !DILocation(line: 138, column: 3, scope: !776)
!784 = !DILocation(line: 138, column: 38, scope: !780)
!785 = !DILocation(line: 138, column: 40, scope: !780)
!786 = !DILocation(line: 138, column: 44, scope: !780)
!787 = !DILocation(line: 138, column: 42, scope: !780)
!788 = !DILocation(line: 138, column: 31, scope: !780)
!789 = !DILocation(line: 138, column: 33, scope: !780)
!790 = !DILocation(line: 138, column: 36, scope: !780)
!791 = !DILocation(line: 138, column: 27, scope: !780)
!792 = !DILocation(line: 138, column: 3, scope: !780)
!793 = distinct !{!793, !783, !794, !60}
!794 = !DILocation(line: 138, column: 47, scope: !776)
!795 = !DILocation(line: 139, column: 1, scope: !763)
!796 = distinct !DISubprogram(name: "step_loaded_twice", scope: !3, file: !3, line: 141, type: !797, scopeLine: 141, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!797 = !DISubroutineType(types: !798)
!798 = !{null, !10, !799, !801}
!799 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !800, size: 64)
!800 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !10)
!801 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !802)
!802 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !5, size: 64)
!803 = !DILocalVariable(name: "n", arg: 1, scope: !796, file: !3, line: 141, type: !10)
!804 = !DILocation(line: 141, column: 28, scope: !796)
!805 = !DILocalVariable(name: "step", arg: 2, scope: !796, file: !3, line: 141, type: !799)
!806 = !DILocation(line: 141, column: 42, scope: !796)
!807 = !DILocalVariable(name: "p", arg: 3, scope: !796, file: !3, line: 141, type: !801)
!808 = !DILocation(line: 141, column: 64, scope: !796)
!809 = !DILocalVariable(name: "by", scope: !796, file: !3, line: 142, type: !810)
!810 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!811 = !DILocation(line: 142, column: 8, scope: !796)
!812 = !DILocation(line: 142, column: 14, scope: !796)
!813 = !DILocation(line: 142, column: 13, scope: !796)
!814 = !DILocalVariable(name: "left", scope: !815, file: !3, line: 143, type: !810)
!815 = distinct !DILexicalBlock(scope: !796, file: !3, line: 143, column: 3)
!816 = !DILocation(line: 143, column: 13, scope: !815)
!817 = !DILocation(line: 143, column: 20, scope: !815)
!818 = !DILocation(line: 143, column: 24, scope: !815)
!819 = !DILocation(line: 143, column: 22, scope: !815)
!820 = !DILocalVariable(name: "i", scope: !815, file: !3, line: 143, type: !810)
!821 = !DILocation(line: 143, column: 28, scope: !815)
!822 = !DILocation(line: 143, column: 8, scope: !815)
!823 = !DILocation(line: 143, column: 35, scope: !824)
!824 = distinct !DILexicalBlock(scope: !815, file: !3, line: 143, column: 3)
!825 = !DILocation(line: 143, column: 40, scope: !824)
!826 = !DILocation(line: 143, column: 3, scope: !815)
!827 = !DILocation(line: 143, column: 69, scope: !824)
!828 = !DILocation(line: 143, column: 71, scope: !824)
!829 = !DILocation(line: 143, column: 76, scope: !824)
!830 = !DILocation(line: 143, column: 75, scope: !824)
!831 = !DILocation(line: 143, column: 73, scope: !824)
!832 = !DILocation(line: 143, column: 62, scope: !824)
!833 = !DILocation(line: 143, column: 64, scope: !824)
!834 = !DILocation(line: 143, column: 67, scope: !824)
!835 = !DILocation(line: 143, column: 49, scope: !824)
!836 = !DILocation(line: 143, column: 58, scope: !824)
!837 = !DILocation(line: 143, column: 55, scope: !824)
!838 = !DILocation(line: 143, column: 3, scope: !824)
!839 = distinct !{!839, !826, !840, !60}
!840 = !DILocation(line: 143, column: 80, scope: !815)
!841 = !DILocation(line: 144, column: 1, scope: !796)
!842 = distinct !DISubprogram(name: "any_in_memory", scope: !3, file: !3, line: 147, type: !64, scopeLine: 147, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!843 = !DILocalVariable(name: "n", arg: 1, scope: !842, file: !3, line: 147, type: !10)
!844 = !DILocation(line: 147, column: 24, scope: !842)
!845 = !DILocalVariable(name: "i", scope: !846, file: !3, line: 148, type: !10)
!846 = distinct !DILexicalBlock(scope: !842, file: !3, line: 148, column: 3)
!847 = !DILocation(line: 148, column: 12, scope: !846)
!848 = !DILocation(line: 148, column: 8, scope: !846)
!849 = !DILocation(line: 148, column: 19, scope: !850)
!850 = distinct !DILexicalBlock(scope: !846, file: !3, line: 148, column: 3)
!851 = !DILocation(line: 148, column: 23, scope: !850)
!852 = !DILocation(line: 148, column: 21, scope: !850)
!853 = !DILocation(line: 148, column: 3, scope: !846)
!854 = !DILocation(line: 148, column: 37, scope: !850)
!855 = !DILocation(line: 148, column: 41, scope: !850)
!856 = !DILocation(line: 148, column: 46, scope: !850)
!857 = !DILocation(line: 148, column: 44, scope: !850)
!858 = !DILocation(line: 148, column: 49, scope: !850)
!859 = !DILocation(line: 148, column: 35, scope: !850)
!860 = !DILocation(line: 148, column: 31, scope: !850)
!861 = !DILocation(line: 148, column: 27, scope: !850)
!862 = !DILocation(line: 148, column: 3, scope: !850)
!863 = distinct !{!863, !853, !864, !60}
!864 = !DILocation(line: 148, column: 51, scope: !846)
!865 = !DILocation(line: 149, column: 1, scope: !842)
!866 = distinct !DISubprogram(name: "any_and_bits", scope: !3, file: !3, line: 151, type: !64, scopeLine: 151, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!867 = !DILocalVariable(name: "n", arg: 1, scope: !866, file: !3, line: 151, type: !10)
!868 = !DILocation(line: 151, column: 23, scope: !866)
!869 = !DILocalVariable(name: "i", scope: !870, file: !3, line: 152, type: !10)
!870 = distinct !DILexicalBlock(scope: !866, file: !3, line: 152, column: 3)
!871 = !DILocation(line: 152, column: 12, scope: !870)
!872 = !DILocation(line: 152, column: 8, scope: !870)
!873 = !DILocation(line: 152, column: 19, scope: !874)
!874 = distinct !DILexicalBlock(scope: !870, file: !3, line: 152, column: 3)
!875 = !DILocation(line: 152, column: 23, scope: !874)
!876 = !DILocation(line: 152, column: 21, scope: !874)
!877 = !DILocation(line: 152, column: 3, scope: !870)
!878 = !DILocation(line: 152, column: 39, scope: !879)
!879 = distinct !DILexicalBlock(scope: !874, file: !3, line: 152, column: 31)
!880 = !DILocation(line: 152, column: 43, scope: !879)
!881 = !DILocation(line: 152, column: 48, scope: !879)
!882 = !DILocation(line: 152, column: 46, scope: !879)
!883 = !DILocation(line: 152, column: 51, scope: !879)
!884 = !DILocation(line: 152, column: 37, scope: !879)
!885 = !DILocation(line: 152, column: 65, scope: !879)
!886 = !DILocation(line: 152, column: 63, scope: !879)
!887 = !DILocation(line: 152, column: 60, scope: !879)
!888 = !DILocation(line: 152, column: 69, scope: !879)
!889 = !DILocation(line: 152, column: 27, scope: !874)
!890 = !DILocation(line: 152, column: 3, scope: !874)
!891 = distinct !{!891, !877, !892, !60}
!892 = !DILocation(line: 152, column: 69, scope: !870)
!893 = !DILocation(line: 153, column: 1, scope: !866)
!894 = distinct !DISubprogram(name: "half_rows", scope: !3, file: !3, line: 155, type: !895, scopeLine: 155, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!895 = !DISubroutineType(types: !896)
!896 = !{null, !10, !10, !801}
!897 = !DILocalVariable(name: "n", arg: 1, scope: !894, file: !3, line: 155, type: !10)
!898 = !DILocation(line: 155, column: 20, scope: !894)
!899 = !DILocalVariable(name: "m", arg: 2, scope: !894, file: !3, line: 155, type: !10)
!900 = !DILocation(line: 155, column: 27, scope: !894)
!901 = !DILocalVariable(name: "p", arg: 3, scope: !894, file: !3, line: 155, type: !801)
!902 = !DILocation(line: 155, column: 46, scope: !894)
!903 = !DILocalVariable(name: "i", scope: !904, file: !3, line: 156, type: !10)
!904 = distinct !DILexicalBlock(scope: !894, file: !3, line: 156, column: 3)
!905 = !DILocation(line: 156, column: 12, scope: !904)
!906 = !DILocation(line: 156, column: 8, scope: !904)
!907 = !DILocation(line: 156, column: 19, scope: !908)
!908 = distinct !DILexicalBlock(scope: !904, file: !3, line: 156, column: 3)
!909 = !DILocation(line: 156, column: 23, scope: !908)
!910 = !DILocation(line: 156, column: 21, scope: !908)
!911 = !DILocation(line: 156, column: 3, scope: !904)
!912 = !DILocalVariable(name: "j", scope: !913, file: !3, line: 157, type: !10)
!913 = distinct !DILexicalBlock(scope: !908, file: !3, line: 157, column: 5)
!914 = !DILocation(line: 157, column: 14, scope: !913)
!915 = !DILocation(line: 157, column: 10, scope: !913)
!916 = !DILocation(line: 157, column: 21, scope: !917)
!917 = distinct !DILexicalBlock(scope: !913, file: !3, line: 157, column: 5)
!918 = !DILocation(line: 157, column: 25, scope: !917)
!919 = !DILocation(line: 157, column: 23, scope: !917)
!920 = !DILocation(line: 157, column: 5, scope: !913)
!921 = !DILocation(line: 157, column: 55, scope: !917)
!922 = !DILocation(line: 157, column: 33, scope: !917)
!923 = !DILocation(line: 157, column: 35, scope: !917)
!924 = !DILocation(line: 157, column: 40, scope: !917)
!925 = !DILocation(line: 157, column: 42, scope: !917)
!926 = !DILocation(line: 157, column: 37, scope: !917)
!927 = !DILocation(line: 157, column: 50, scope: !917)
!928 = !DILocation(line: 157, column: 48, scope: !917)
!929 = !DILocation(line: 157, column: 53, scope: !917)
!930 = !DILocation(line: 157, column: 29, scope: !917)
!931 = !DILocation(line: 157, column: 5, scope: !917)
!932 = distinct !{!932, !920, !933, !60}
!933 = !DILocation(line: 157, column: 55, scope: !913)
!934 = !DILocation(line: 156, column: 27, scope: !908)
!935 = !DILocation(line: 156, column: 3, scope: !908)
!936 = distinct !{!936, !911, !937, !60}
!937 = !DILocation(line: 157, column: 55, scope: !904)
!938 = !DILocation(line: 158, column: 1, scope: !894)
!939 = distinct !DISubprogram(name: "global_step", scope: !3, file: !3, line: 161, type: !940, scopeLine: 161, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!940 = !DISubroutineType(types: !941)
!941 = !{null, !10, !801}
!942 = !DILocalVariable(name: "n", arg: 1, scope: !939, file: !3, line: 161, type: !10)
!943 = !DILocation(line: 161, column: 22, scope: !939)
!944 = !DILocalVariable(name: "p", arg: 2, scope: !939, file: !3, line: 161, type: !801)
!945 = !DILocation(line: 161, column: 41, scope: !939)
!946 = !DILocalVariable(name: "i", scope: !947, file: !3, line: 162, type: !10)
!947 = distinct !DILexicalBlock(scope: !939, file: !3, line: 162, column: 3)
!948 = !DILocation(line: 162, column: 12, scope: !947)
!949 = !DILocation(line: 162, column: 8, scope: !947)
!950 = !DILocation(line: 162, column: 19, scope: !951)
!951 = distinct !DILexicalBlock(scope: !947, file: !3, line: 162, column: 3)
!952 = !DILocation(line: 162, column: 23, scope: !951)
!953 = !DILocation(line: 162, column: 21, scope: !951)
!954 = !DILocation(line: 162, column: 3, scope: !947)
!955 = !DILocation(line: 162, column: 46, scope: !951)
!956 = !DILocation(line: 162, column: 48, scope: !951)
!957 = !DILocation(line: 162, column: 52, scope: !951)
!958 = !DILocation(line: 162, column: 50, scope: !951)
!959 = !DILocation(line: 162, column: 39, scope: !951)
!960 = !DILocation(line: 162, column: 41, scope: !951)
!961 = !DILocation(line: 162, column: 44, scope: !951)
!962 = !DILocation(line: 162, column: 31, scope: !951)
!963 = !DILocation(line: 162, column: 28, scope: !951)
!964 = !DILocation(line: 162, column: 3, scope: !951)
!965 = distinct !{!965, !954, !966, !60}
!966 = !DILocation(line: 162, column: 58, scope: !947)
!967 = !DILocation(line: 163, column: 1, scope: !939)
!968 = distinct !DISubprogram(name: "tested_twice", scope: !3, file: !3, line: 165, type: !64, scopeLine: 165, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!969 = !DILocalVariable(name: "n", arg: 1, scope: !968, file: !3, line: 165, type: !10)
!970 = !DILocation(line: 165, column: 23, scope: !968)
!971 = !DILocalVariable(name: "t", scope: !968, file: !3, line: 166, type: !10)
!972 = !DILocation(line: 166, column: 7, scope: !968)
!973 = !DILocalVariable(name: "i", scope: !974, file: !3, line: 167, type: !10)
!974 = distinct !DILexicalBlock(scope: !968, file: !3, line: 167, column: 3)
!975 = !DILocation(line: 167, column: 12, scope: !974)
!976 = !DILocation(line: 167, column: 8, scope: !974)
!977 = !DILocation(line: 167, column: 19, scope: !978)
!978 = distinct !DILexicalBlock(scope: !974, file: !3, line: 167, column: 3)
!979 = !DILocation(line: 167, column: 23, scope: !978)
!980 = !DILocation(line: 167, column: 21, scope: !978)
!981 = !DILocation(line: 167, column: 3, scope: !974)
!982 = !DILocation(line: 167, column: 39, scope: !983)
!983 = distinct !DILexicalBlock(scope: !984, file: !3, line: 167, column: 37)
!984 = distinct !DILexicalBlock(scope: !978, file: !3, line: 167, column: 31)
!985 = !DILocation(line: 167, column: 37, scope: !983)
!986 = !DILocation(line: 167, column: 42, scope: !983)
!987 = !DILocation(line: 167, column: 51, scope: !983)
!988 = !DILocation(line: 167, column: 49, scope: !983)
!989 = !DILocation(line: 167, column: 47, scope: !983)
!990 = !DILocation(line: 167, column: 56, scope: !984)
!991 = !DILocation(line: 167, column: 54, scope: !984)
!992 = !DILocation(line: 167, column: 59, scope: !984)
!993 = !DILocation(line: 167, column: 70, scope: !994)
!994 = distinct !DILexicalBlock(scope: !984, file: !3, line: 167, column: 68)
!995 = !DILocation(line: 167, column: 68, scope: !994)
!996 = !DILocation(line: 167, column: 73, scope: !994)
!997 = !DILocation(line: 167, column: 85, scope: !994)
!998 = !DILocation(line: 167, column: 80, scope: !994)
!999 = !DILocation(line: 167, column: 78, scope: !994)
!1000 = !DILocation(line: 167, column: 83, scope: !994)
!1001 = !DILocation(line: 167, column: 88, scope: !984)
!1002 = !DILocation(line: 167, column: 27, scope: !978)
!1003 = !DILocation(line: 167, column: 3, scope: !978)
!1004 = distinct !{!1004, !981, !1005, !60}
!1005 = !DILocation(line: 167, column: 88, scope: !974)
!1006 = !DILocation(line: 168, column: 1, scope: !968)
!1007 = distinct !DISubprogram(name: "just_filled", scope: !3, file: !3, line: 170, type: !64, scopeLine: 170, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!1008 = !DILocalVariable(name: "n", arg: 1, scope: !1007, file: !3, line: 170, type: !10)
!1009 = !DILocation(line: 170, column: 22, scope: !1007)
!1010 = !DILocalVariable(name: "t", scope: !1007, file: !3, line: 171, type: !10)
!1011 = !DILocation(line: 171, column: 7, scope: !1007)
!1012 = !DILocalVariable(name: "i", scope: !1013, file: !3, line: 172, type: !10)
!1013 = distinct !DILexicalBlock(scope: !1007, file: !3, line: 172, column: 3)
!1014 = !DILocation(line: 172, column: 12, scope: !1013)
!1015 = !DILocation(line: 172, column: 8, scope: !1013)
!1016 = !DILocation(line: 172, column: 19, scope: !1017)
!1017 = distinct !DILexicalBlock(scope: !1013, file: !3, line: 172, column: 3)
!1018 = !DILocation(line: 172, column: 23, scope: !1017)
!1019 = !DILocation(line: 172, column: 21, scope: !1017)
!1020 = !DILocation(line: 172, column: 3, scope: !1013)
!1021 = !DILocalVariable(name: "j", scope: !1022, file: !3, line: 173, type: !10)
!1022 = distinct !DILexicalBlock(scope: !1023, file: !3, line: 173, column: 5)
!1023 = distinct !DILexicalBlock(scope: !1017, file: !3, line: 172, column: 31)
!1024 = !DILocation(line: 173, column: 14, scope: !1022)
!1025 = !DILocation(line: 173, column: 10, scope: !1022)
!1026 = !DILocation(line: 173, column: 21, scope: !1027)
!1027 = distinct !DILexicalBlock(scope: !1022, file: !3, line: 173, column: 5)
!1028 = !DILocation(line: 173, column: 23, scope: !1027)
!1029 = !DILocation(line: 173, column: 5, scope: !1022)
!1030 = !DILocation(line: 173, column: 40, scope: !1027)
!1031 = !DILocation(line: 173, column: 33, scope: !1027)
!1032 = !DILocation(line: 173, column: 43, scope: !1027)
!1033 = !DILocation(line: 173, column: 46, scope: !1027)
!1034 = !DILocation(line: 173, column: 29, scope: !1027)
!1035 = !DILocation(line: 173, column: 5, scope: !1027)
!1036 = distinct !{!1036, !1029, !1037, !60}
!1037 = !DILocation(line: 173, column: 48, scope: !1022)
!1038 = !DILocation(line: 174, column: 16, scope: !1039)
!1039 = distinct !DILexicalBlock(scope: !1023, file: !3, line: 174, column: 9)
!1040 = !DILocation(line: 174, column: 9, scope: !1039)
!1041 = !DILocation(line: 174, column: 27, scope: !1039)
!1042 = !DILocation(line: 174, column: 25, scope: !1039)
!1043 = !DILocation(line: 174, column: 23, scope: !1039)
!1044 = !DILocation(line: 175, column: 12, scope: !1023)
!1045 = !DILocation(line: 175, column: 7, scope: !1023)
!1046 = !DILocation(line: 175, column: 5, scope: !1023)
!1047 = !DILocation(line: 175, column: 10, scope: !1023)
!1048 = !DILocation(line: 176, column: 3, scope: !1023)
!1049 = !DILocation(line: 172, column: 27, scope: !1017)
!1050 = !DILocation(line: 172, column: 3, scope: !1017)
!1051 = distinct !{!1051, !1020, !1052, !60}
!1052 = !DILocation(line: 176, column: 3, scope: !1013)
!1053 = !DILocation(line: 177, column: 1, scope: !1007)
!1054 = distinct !DISubprogram(name: "filled_before", scope: !3, file: !3, line: 179, type: !1055, scopeLine: 179, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!1055 = !DISubroutineType(types: !1056)
!1056 = !{null, !10, !1057}
!1057 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !287)
!1058 = !DILocalVariable(name: "n", arg: 1, scope: !1054, file: !3, line: 179, type: !10)
!1059 = !DILocation(line: 179, column: 24, scope: !1054)
!1060 = !DILocalVariable(name: "p", arg: 2, scope: !1054, file: !3, line: 179, type: !1057)
!1061 = !DILocation(line: 179, column: 41, scope: !1054)
!1062 = !DILocation(line: 180, column: 3, scope: !1054)
!1063 = !DILocalVariable(name: "i", scope: !1064, file: !3, line: 181, type: !10)
!1064 = distinct !DILexicalBlock(scope: !1054, file: !3, line: 181, column: 3)
!1065 = !DILocation(line: 181, column: 12, scope: !1064)
!1066 = !DILocation(line: 181, column: 8, scope: !1064)
!1067 = !DILocation(line: 181, column: 19, scope: !1068)
!1068 = distinct !DILexicalBlock(scope: !1064, file: !3, line: 181, column: 3)
!1069 = !DILocation(line: 181, column: 23, scope: !1068)
!1070 = !DILocation(line: 181, column: 21, scope: !1068)
!1071 = !DILocation(line: 181, column: 3, scope: !1064)
!1072 = !DILocation(line: 181, column: 38, scope: !1068)
!1073 = !DILocation(line: 181, column: 40, scope: !1068)
!1074 = !DILocation(line: 181, column: 44, scope: !1068)
!1075 = !DILocation(line: 181, column: 42, scope: !1068)
!1076 = !DILocation(line: 181, column: 31, scope: !1068)
!1077 = !DILocation(line: 181, column: 33, scope: !1068)
!1078 = !DILocation(line: 181, column: 36, scope: !1068)
!1079 = !DILocation(line: 181, column: 27, scope: !1068)
!1080 = !DILocation(line: 181, column: 3, scope: !1068)
!1081 = distinct !{!1081, !1071, !1082, !60}
!1082 = !DILocation(line: 181, column: 48, scope: !1064)
!1083 = !DILocation(line: 182, column: 1, scope: !1054)
!1084 = distinct !DISubprogram(name: "counted_up", scope: !3, file: !3, line: 184, type: !64, scopeLine: 184, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!1085 = !DILocalVariable(name: "n", arg: 1, scope: !1084, file: !3, line: 184, type: !10)
!1086 = !DILocation(line: 184, column: 21, scope: !1084)
!1087 = !DILocalVariable(name: "t", scope: !1084, file: !3, line: 185, type: !10)
!1088 = !DILocation(line: 185, column: 7, scope: !1084)
!1089 = !DILocalVariable(name: "i", scope: !1090, file: !3, line: 186, type: !10)
!1090 = distinct !DILexicalBlock(scope: !1084, file: !3, line: 186, column: 3)
!1091 = !DILocation(line: 186, column: 12, scope: !1090)
!1092 = !DILocation(line: 186, column: 8, scope: !1090)
!1093 = !DILocation(line: 186, column: 19, scope: !1094)
!1094 = distinct !DILexicalBlock(scope: !1090, file: !3, line: 186, column: 3)
!1095 = !DILocation(line: 186, column: 23, scope: !1094)
!1096 = !DILocation(line: 186, column: 21, scope: !1094)
!1097 = !DILocation(line: 186, column: 3, scope: !1090)
!1098 = !DILocalVariable(name: "j", scope: !1099, file: !3, line: 187, type: !10)
!1099 = distinct !DILexicalBlock(scope: !1094, file: !3, line: 186, column: 31)
!1100 = !DILocation(line: 187, column: 9, scope: !1099)
!1101 = !DILocation(line: 188, column: 5, scope: !1099)
!1102 = !DILocation(line: 188, column: 19, scope: !1099)
!1103 = !DILocation(line: 188, column: 12, scope: !1099)
!1104 = !DILocation(line: 188, column: 22, scope: !1099)
!1105 = !DILocation(line: 188, column: 31, scope: !1099)
!1106 = !DILocation(line: 188, column: 28, scope: !1099)
!1107 = distinct !{!1107, !1101, !1105, !60}
!1108 = !DILocation(line: 189, column: 9, scope: !1109)
!1109 = distinct !DILexicalBlock(scope: !1099, file: !3, line: 189, column: 9)
!1110 = !DILocation(line: 189, column: 19, scope: !1109)
!1111 = !DILocation(line: 189, column: 14, scope: !1109)
!1112 = !DILocation(line: 189, column: 12, scope: !1109)
!1113 = !DILocation(line: 189, column: 17, scope: !1109)
!1114 = !DILocation(line: 190, column: 3, scope: !1099)
!1115 = !DILocation(line: 186, column: 27, scope: !1094)
!1116 = !DILocation(line: 186, column: 3, scope: !1094)
!1117 = distinct !{!1117, !1097, !1118, !60}
!1118 = !DILocation(line: 190, column: 3, scope: !1090)
!1119 = !DILocation(line: 191, column: 1, scope: !1084)
!1120 = distinct !DISubprogram(name: "other_bits", scope: !3, file: !3, line: 193, type: !1121, scopeLine: 193, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!1121 = !DISubroutineType(types: !1122)
!1122 = !{null, !10, !1123}
!1123 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !20, size: 64)
!1124 = !DILocalVariable(name: "n", arg: 1, scope: !1120, file: !3, line: 193, type: !10)
!1125 = !DILocation(line: 193, column: 21, scope: !1120)
!1126 = !DILocalVariable(name: "p", arg: 2, scope: !1120, file: !3, line: 193, type: !1123)
!1127 = !DILocation(line: 193, column: 37, scope: !1120)
!1128 = !DILocalVariable(name: "i", scope: !1129, file: !3, line: 194, type: !10)
!1129 = distinct !DILexicalBlock(scope: !1120, file: !3, line: 194, column: 3)
!1130 = !DILocation(line: 194, column: 12, scope: !1129)
!1131 = !DILocation(line: 194, column: 8, scope: !1129)
!1132 = !DILocation(line: 194, column: 19, scope: !1133)
!1133 = distinct !DILexicalBlock(scope: !1129, file: !3, line: 194, column: 3)
!1134 = !DILocation(line: 194, column: 23, scope: !1133)
!1135 = !DILocation(line: 194, column: 21, scope: !1133)
!1136 = !DILocation(line: 194, column: 3, scope: !1129)
!1137 = !DILocation(line: 194, column: 42, scope: !1133)
!1138 = !DILocation(line: 194, column: 44, scope: !1133)
!1139 = !DILocation(line: 194, column: 46, scope: !1133)
!1140 = !DILocation(line: 194, column: 51, scope: !1133)
!1141 = !DILocation(line: 194, column: 31, scope: !1133)
!1142 = !DILocation(line: 194, column: 33, scope: !1133)
!1143 = !DILocation(line: 194, column: 40, scope: !1133)
!1144 = !DILocation(line: 194, column: 27, scope: !1133)
!1145 = !DILocation(line: 194, column: 3, scope: !1133)
!1146 = distinct !{!1146, !1136, !1147, !60}
!1147 = !DILocation(line: 194, column: 51, scope: !1129)
!1148 = !DILocation(line: 195, column: 1, scope: !1120)
!1149 = distinct !DISubprogram(name: "set_at_first", scope: !3, file: !3, line: 197, type: !64, scopeLine: 197, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!1150 = !DILocalVariable(name: "n", arg: 1, scope: !1149, file: !3, line: 197, type: !10)
!1151 = !DILocation(line: 197, column: 23, scope: !1149)
!1152 = !DILocalVariable(name: "t", scope: !1149, file: !3, line: 198, type: !10)
!1153 = !DILocation(line: 198, column: 7, scope: !1149)
!1154 = !DILocalVariable(name: "i", scope: !1155, file: !3, line: 199, type: !10)
!1155 = distinct !DILexicalBlock(scope: !1149, file: !3, line: 199, column: 3)
!1156 = !DILocation(line: 199, column: 12, scope: !1155)
!1157 = !DILocation(line: 199, column: 8, scope: !1155)
!1158 = !DILocation(line: 199, column: 19, scope: !1159)
!1159 = distinct !DILexicalBlock(scope: !1155, file: !3, line: 199, column: 3)
!1160 = !DILocation(line: 199, column: 23, scope: !1159)
!1161 = !DILocation(line: 199, column: 21, scope: !1159)
!1162 = !DILocation(line: 199, column: 3, scope: !1155)
!1163 = !DILocalVariable(name: "j", scope: !1164, file: !3, line: 200, type: !10)
!1164 = distinct !DILexicalBlock(scope: !1159, file: !3, line: 200, column: 5)
!1165 = !DILocation(line: 200, column: 14, scope: !1164)
!1166 = !DILocation(line: 200, column: 10, scope: !1164)
!1167 = !DILocation(line: 200, column: 21, scope: !1168)
!1168 = distinct !DILexicalBlock(scope: !1164, file: !3, line: 200, column: 5)
!1169 = !DILocation(line: 200, column: 23, scope: !1168)
!1170 = !DILocation(line: 200, column: 5, scope: !1164)
!1171 = !DILocation(line: 200, column: 39, scope: !1172)
!1172 = distinct !DILexicalBlock(scope: !1173, file: !3, line: 200, column: 39)
!1173 = distinct !DILexicalBlock(scope: !1168, file: !3, line: 200, column: 33)
!1174 = !DILocation(line: 200, column: 41, scope: !1172)
!1175 = !DILocation(line: 200, column: 51, scope: !1172)
!1176 = !DILocation(line: 200, column: 49, scope: !1172)
!1177 = !DILocation(line: 200, column: 47, scope: !1172)
!1178 = !DILocation(line: 200, column: 62, scope: !1173)
!1179 = !DILocation(line: 200, column: 56, scope: !1173)
!1180 = !DILocation(line: 200, column: 54, scope: !1173)
!1181 = !DILocation(line: 200, column: 59, scope: !1173)
!1182 = !DILocation(line: 200, column: 65, scope: !1173)
!1183 = !DILocation(line: 200, column: 29, scope: !1168)
!1184 = !DILocation(line: 200, column: 5, scope: !1168)
!1185 = distinct !{!1185, !1170, !1186, !60}
!1186 = !DILocation(line: 200, column: 65, scope: !1164)
!1187 = !DILocation(line: 199, column: 27, scope: !1159)
!1188 = !DILocation(line: 199, column: 3, scope: !1159)
!1189 = distinct !{!1189, !1162, !1190, !60}
!1190 = !DILocation(line: 200, column: 65, scope: !1155)
!1191 = !DILocation(line: 201, column: 1, scope: !1149)
!1192 = distinct !DISubprogram(name: "always_found", scope: !3, file: !3, line: 203, type: !64, scopeLine: 203, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!1193 = !DILocalVariable(name: "n", arg: 1, scope: !1192, file: !3, line: 203, type: !10)
!1194 = !DILocation(line: 203, column: 23, scope: !1192)
!1195 = !DILocalVariable(name: "t", scope: !1192, file: !3, line: 204, type: !10)
!1196 = !DILocation(line: 204, column: 7, scope: !1192)
!1197 = !DILocalVariable(name: "i", scope: !1198, file: !3, line: 205, type: !10)
!1198 = distinct !DILexicalBlock(scope: !1192, file: !3, line: 205, column: 3)
!1199 = !DILocation(line: 205, column: 12, scope: !1198)
!1200 = !DILocation(line: 205, column: 8, scope: !1198)
!1201 = !DILocation(line: 205, column: 19, scope: !1202)
!1202 = distinct !DILexicalBlock(scope: !1198, file: !3, line: 205, column: 3)
!1203 = !DILocation(line: 205, column: 23, scope: !1202)
!1204 = !DILocation(line: 205, column: 21, scope: !1202)
!1205 = !DILocation(line: 205, column: 3, scope: !1198)
!1206 = !DILocalVariable(name: "m", scope: !1207, file: !3, line: 206, type: !10)
!1207 = distinct !DILexicalBlock(scope: !1202, file: !3, line: 205, column: 31)
!1208 = !DILocation(line: 206, column: 9, scope: !1207)
!1209 = !DILocalVariable(name: "j", scope: !1210, file: !3, line: 207, type: !10)
!1210 = distinct !DILexicalBlock(scope: !1207, file: !3, line: 207, column: 5)
!1211 = !DILocation(line: 207, column: 14, scope: !1210)
!1212 = !DILocation(line: 207, column: 10, scope: !1210)
!1213 = !DILocation(line: 207, column: 21, scope: !1214)
!1214 = distinct !DILexicalBlock(scope: !1210, file: !3, line: 207, column: 5)
!1215 = !DILocation(line: 207, column: 23, scope: !1214)
!1216 = !DILocation(line: 207, column: 5, scope: !1210)
!1217 = !DILocation(line: 207, column: 37, scope: !1218)
!1218 = distinct !DILexicalBlock(scope: !1214, file: !3, line: 207, column: 37)
!1219 = !DILocation(line: 207, column: 39, scope: !1218)
!1220 = !DILocation(line: 207, column: 43, scope: !1218)
!1221 = !DILocation(line: 207, column: 53, scope: !1218)
!1222 = !DILocation(line: 207, column: 46, scope: !1218)
!1223 = !DILocation(line: 207, column: 56, scope: !1218)
!1224 = !DILocation(line: 207, column: 61, scope: !1218)
!1225 = !DILocation(line: 207, column: 59, scope: !1218)
!1226 = !DILocation(line: 207, column: 75, scope: !1218)
!1227 = !DILocation(line: 207, column: 68, scope: !1218)
!1228 = !DILocation(line: 207, column: 78, scope: !1218)
!1229 = !DILocation(line: 207, column: 66, scope: !1218)
!1230 = !DILocation(line: 207, column: 86, scope: !1218)
!1231 = !DILocation(line: 207, column: 84, scope: !1218)
!1232 = !DILocation(line: 207, column: 64, scope: !1218)
!1233 = !DILocation(line: 207, column: 29, scope: !1214)
!1234 = !DILocation(line: 207, column: 5, scope: !1214)
!1235 = distinct !{!1235, !1216, !1236, !60}
!1236 = !DILocation(line: 207, column: 86, scope: !1210)
!1237 = !DILocation(line: 208, column: 12, scope: !1207)
!1238 = !DILocation(line: 208, column: 7, scope: !1207)
!1239 = !DILocation(line: 208, column: 5, scope: !1207)
!1240 = !DILocation(line: 208, column: 10, scope: !1207)
!1241 = !DILocation(line: 209, column: 3, scope: !1207)
!1242 = !DILocation(line: 205, column: 27, scope: !1202)
!1243 = !DILocation(line: 205, column: 3, scope: !1202)
!1244 = distinct !{!1244, !1205, !1245, !60}
!1245 = !DILocation(line: 209, column: 3, scope: !1198)
!1246 = !DILocation(line: 210, column: 1, scope: !1192)
!1247 = distinct !DISubprogram(name: "all_ones", scope: !3, file: !3, line: 212, type: !64, scopeLine: 212, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!1248 = !DILocalVariable(name: "n", arg: 1, scope: !1247, file: !3, line: 212, type: !10)
!1249 = !DILocation(line: 212, column: 19, scope: !1247)
!1250 = !DILocalVariable(name: "t", scope: !1247, file: !3, line: 213, type: !10)
!1251 = !DILocation(line: 213, column: 7, scope: !1247)
!1252 = !DILocalVariable(name: "ones", scope: !1247, file: !3, line: 213, type: !1253)
!1253 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, size: 64, elements: !1254)
!1254 = !{!1255}
!1255 = !DISubrange(count: 2)
!1256 = !DILocation(line: 213, column: 14, scope: !1247)
!1257 = !DILocalVariable(name: "i", scope: !1258, file: !3, line: 214, type: !10)
!1258 = distinct !DILexicalBlock(scope: !1247, file: !3, line: 214, column: 3)
!1259 = !DILocation(line: 214, column: 12, scope: !1258)
!1260 = !DILocation(line: 214, column: 8, scope: !1258)
!1261 = !DILocation(line: 214, column: 19, scope: !1262)
!1262 = distinct !DILexicalBlock(scope: !1258, file: !3, line: 214, column: 3)
!1263 = !DILocation(line: 214, column: 23, scope: !1262)
!1264 = !DILocation(line: 214, column: 21, scope: !1262)
!1265 = !DILocation(line: 214, column: 3, scope: !1258)
!1266 = !DILocation(line: 214, column: 44, scope: !1267)
!1267 = distinct !DILexicalBlock(scope: !1268, file: !3, line: 214, column: 37)
!1268 = distinct !DILexicalBlock(scope: !1262, file: !3, line: 214, column: 31)
!1269 = !DILocation(line: 214, column: 42, scope: !1267)
!1270 = !DILocation(line: 214, column: 47, scope: !1267)
!1271 = !DILocation(line: 214, column: 37, scope: !1267)
!1272 = !DILocation(line: 214, column: 57, scope: !1267)
!1273 = !DILocation(line: 214, column: 55, scope: !1267)
!1274 = !DILocation(line: 214, column: 53, scope: !1267)
!1275 = !DILocation(line: 214, column: 67, scope: !1268)
!1276 = !DILocation(line: 214, column: 62, scope: !1268)
!1277 = !DILocation(line: 214, column: 60, scope: !1268)
!1278 = !DILocation(line: 214, column: 65, scope: !1268)
!1279 = !DILocation(line: 214, column: 70, scope: !1268)
!1280 = !DILocation(line: 214, column: 27, scope: !1262)
!1281 = !DILocation(line: 214, column: 3, scope: !1262)
!1282 = distinct !{!1282, !1265, !1283, !60}
!1283 = !DILocation(line: 214, column: 70, scope: !1258)
!1284 = !DILocation(line: 215, column: 1, scope: !1247)
!1285 = distinct !DISubprogram(name: "raised", scope: !3, file: !3, line: 217, type: !940, scopeLine: 217, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!1286 = !DILocalVariable(name: "n", arg: 1, scope: !1285, file: !3, line: 217, type: !10)
!1287 = !DILocation(line: 217, column: 17, scope: !1285)
!1288 = !DILocalVariable(name: "p", arg: 2, scope: !1285, file: !3, line: 217, type: !801)
!1289 = !DILocation(line: 217, column: 36, scope: !1285)
!1290 = !DILocation(line: 218, column: 7, scope: !1291)
!1291 = distinct !DILexicalBlock(scope: !1285, file: !3, line: 218, column: 7)
!1292 = !DILocation(line: 218, column: 16, scope: !1291)
!1293 = !DILocation(line: 218, column: 14, scope: !1291)
!1294 = !DILocation(line: 218, column: 28, scope: !1291)
!1295 = !DILocation(line: 218, column: 26, scope: !1291)
!1296 = !DILocation(line: 218, column: 19, scope: !1291)
!1297 = !DILocalVariable(name: "i", scope: !1298, file: !3, line: 219, type: !10)
!1298 = distinct !DILexicalBlock(scope: !1285, file: !3, line: 219, column: 3)
!1299 = !DILocation(line: 219, column: 12, scope: !1298)
!1300 = !DILocation(line: 219, column: 8, scope: !1298)
!1301 = !DILocation(line: 219, column: 19, scope: !1302)
!1302 = distinct !DILexicalBlock(scope: !1298, file: !3, line: 219, column: 3)
!1303 = !DILocation(line: 219, column: 23, scope: !1302)
!1304 = !DILocation(line: 219, column: 21, scope: !1302)
!1305 = !DILocation(line: 219, column: 3, scope: !1298)
!1306 = !DILocation(line: 219, column: 38, scope: !1302)
!1307 = !DILocation(line: 219, column: 40, scope: !1302)
!1308 = !DILocation(line: 219, column: 44, scope: !1302)
!1309 = !DILocation(line: 219, column: 42, scope: !1302)
!1310 = !DILocation(line: 219, column: 31, scope: !1302)
!1311 = !DILocation(line: 219, column: 33, scope: !1302)
!1312 = !DILocation(line: 219, column: 36, scope: !1302)
!1313 = !DILocation(line: 219, column: 27, scope: !1302)
!1314 = !DILocation(line: 219, column: 3, scope: !1302)
!1315 = distinct !{!1315, !1305, !1316, !60}
!1316 = !DILocation(line: 219, column: 50, scope: !1298)
!1317 = !DILocation(line: 220, column: 1, scope: !1285)
!1318 = distinct !DISubprogram(name: "after_another", scope: !3, file: !3, line: 222, type: !1319, scopeLine: 222, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!1319 = !DISubroutineType(types: !1320)
!1320 = !{null, !254}
!1321 = !DILocalVariable(name: "p", arg: 1, scope: !1318, file: !3, line: 222, type: !254)
!1322 = !DILocation(line: 222, column: 28, scope: !1318)
!1323 = !DILocalVariable(name: "i", scope: !1324, file: !3, line: 223, type: !10)
!1324 = distinct !DILexicalBlock(scope: !1318, file: !3, line: 223, column: 3)
!1325 = !DILocation(line: 223, column: 12, scope: !1324)
!1326 = !DILocation(line: 223, column: 8, scope: !1324)
!1327 = !DILocation(line: 223, column: 19, scope: !1328)
!1328 = distinct !DILexicalBlock(scope: !1324, file: !3, line: 223, column: 3)
!1329 = !DILocation(line: 223, column: 23, scope: !1328)
!1330 = !DILocation(line: 223, column: 21, scope: !1328)
!1331 = !DILocation(line: 223, column: 3, scope: !1324)
!1332 = !DILocation(line: 223, column: 41, scope: !1328)
!1333 = !DILocation(line: 223, column: 43, scope: !1328)
!1334 = !DILocation(line: 223, column: 45, scope: !1328)
!1335 = !DILocation(line: 223, column: 50, scope: !1328)
!1336 = !DILocation(line: 223, column: 34, scope: !1328)
!1337 = !DILocation(line: 223, column: 36, scope: !1328)
!1338 = !DILocation(line: 223, column: 39, scope: !1328)
!1339 = !DILocation(line: 223, column: 30, scope: !1328)
!1340 = !DILocation(line: 223, column: 3, scope: !1328)
!1341 = distinct !{!1341, !1331, !1342, !60}
!1342 = !DILocation(line: 223, column: 52, scope: !1324)
!1343 = !DILocalVariable(name: "i", scope: !1344, file: !3, line: 224, type: !10)
!1344 = distinct !DILexicalBlock(scope: !1318, file: !3, line: 224, column: 3)
!1345 = !DILocation(line: 224, column: 12, scope: !1344)
!1346 = !DILocation(line: 224, column: 8, scope: !1344)
!1347 = !DILocation(line: 224, column: 19, scope: !1348)
!1348 = distinct !DILexicalBlock(scope: !1344, file: !3, line: 224, column: 3)
!1349 = !DILocation(line: 224, column: 23, scope: !1348)
!1350 = !DILocation(line: 224, column: 21, scope: !1348)
!1351 = !DILocation(line: 224, column: 3, scope: !1344)
!1352 = !DILocation(line: 224, column: 41, scope: !1348)
!1353 = !DILocation(line: 224, column: 43, scope: !1348)
!1354 = !DILocation(line: 224, column: 45, scope: !1348)
!1355 = !DILocation(line: 224, column: 50, scope: !1348)
!1356 = !DILocation(line: 224, column: 34, scope: !1348)
!1357 = !DILocation(line: 224, column: 36, scope: !1348)
!1358 = !DILocation(line: 224, column: 39, scope: !1348)
!1359 = !DILocation(line: 224, column: 30, scope: !1348)
!1360 = !DILocation(line: 224, column: 3, scope: !1348)
!1361 = distinct !{!1361, !1351, !1362, !60}
!1362 = !DILocation(line: 224, column: 52, scope: !1344)
!1363 = !DILocation(line: 225, column: 1, scope: !1318)
