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

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @last_counter(i32 noundef %n) #0 !dbg !34 {
entry:
  %n.addr = alloca i32, align 4
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !38, !DIExpression(), !39)
    #dbg_declare(ptr %t, !40, !DIExpression(), !41)
  store i32 -1, ptr %t, align 4, !dbg !41
    #dbg_declare(ptr %i, !42, !DIExpression(), !44)
  store i32 0, ptr %i, align 4, !dbg !44
  br label %for.cond, !dbg !45

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !46
  %1 = load i32, ptr %n.addr, align 4, !dbg !48
  %cmp = icmp slt i32 %0, %1, !dbg !49
  br i1 %cmp, label %for.body, label %for.end, !dbg !50

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !51
  store i32 %2, ptr %t, align 4, !dbg !52
  br label %for.inc, !dbg !53

for.inc:                                          ; preds = %for.body
  %3 = load i32, ptr %i, align 4, !dbg !54
  %inc = add nsw i32 %3, 1, !dbg !54
  store i32 %inc, ptr %i, align 4, !dbg !54
  br label %for.cond, !dbg !55, !llvm.loop !56

for.end:                                          ; preds = %for.cond
  %4 = load i32, ptr %t, align 4, !dbg !59
  ret i32 %4, !dbg !60
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @set_late(i32 noundef %n) #0 !dbg !61 {
entry:
  %n.addr = alloca i32, align 4
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !64, !DIExpression(), !65)
    #dbg_declare(ptr %t, !66, !DIExpression(), !67)
    #dbg_declare(ptr %i, !68, !DIExpression(), !70)
  store i32 0, ptr %i, align 4, !dbg !70
  br label %for.cond, !dbg !71

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !72
  %1 = load i32, ptr %n.addr, align 4, !dbg !74
  %cmp = icmp slt i32 %0, %1, !dbg !75
  br i1 %cmp, label %for.body, label %for.end, !dbg !76

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !77
  %cmp1 = icmp sgt i32 %2, 0, !dbg !80
  br i1 %cmp1, label %if.then, label %if.end, !dbg !80

if.then:                                          ; preds = %for.body
  %3 = load i32, ptr %t, align 4, !dbg !81
  %4 = load i32, ptr %i, align 4, !dbg !82
  %idxprom = sext i32 %4 to i64, !dbg !83
  %arrayidx = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom, !dbg !83
  store i32 %3, ptr %arrayidx, align 4, !dbg !84
  br label %if.end, !dbg !83

if.end:                                           ; preds = %if.then, %for.body
  %5 = load i32, ptr %n.addr, align 4, !dbg !85
  store i32 %5, ptr %t, align 4, !dbg !86
  br label %for.inc, !dbg !87

for.inc:                                          ; preds = %if.end
  %6 = load i32, ptr %i, align 4, !dbg !88
  %inc = add nsw i32 %6, 1, !dbg !88
  store i32 %inc, ptr %i, align 4, !dbg !88
  br label %for.cond, !dbg !89, !llvm.loop !90

for.end:                                          ; preds = %for.cond
  ret void, !dbg !92
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @all_positive(i32 noundef %n) #0 !dbg !93 {
entry:
  %n.addr = alloca i32, align 4
  %ok = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !94, !DIExpression(), !95)
    #dbg_declare(ptr %ok, !96, !DIExpression(), !97)
  store i32 1, ptr %ok, align 4, !dbg !97
    #dbg_declare(ptr %i, !98, !DIExpression(), !100)
  store i32 0, ptr %i, align 4, !dbg !100
  br label %for.cond, !dbg !101

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !102
  %1 = load i32, ptr %n.addr, align 4, !dbg !104
  %cmp = icmp slt i32 %0, %1, !dbg !105
  br i1 %cmp, label %for.body, label %for.end, !dbg !106

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %ok, align 4, !dbg !107
  %tobool = icmp ne i32 %2, 0, !dbg !107
  br i1 %tobool, label %land.rhs, label %land.end, !dbg !108

land.rhs:                                         ; preds = %for.body
  %3 = load i32, ptr %i, align 4, !dbg !109
  %idxprom = sext i32 %3 to i64, !dbg !110
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !110
  %4 = load i32, ptr %arrayidx, align 4, !dbg !110
  %cmp1 = icmp sgt i32 %4, 0, !dbg !111
  br label %land.end

land.end:                                         ; preds = %land.rhs, %for.body
  %5 = phi i1 [ false, %for.body ], [ %cmp1, %land.rhs ], !dbg !112
  %land.ext = zext i1 %5 to i32, !dbg !108
  store i32 %land.ext, ptr %ok, align 4, !dbg !113
  br label %for.inc, !dbg !114

for.inc:                                          ; preds = %land.end
  %6 = load i32, ptr %i, align 4, !dbg !115
  %inc = add nsw i32 %6, 1, !dbg !115
  store i32 %inc, ptr %i, align 4, !dbg !115
  br label %for.cond, !dbg !116, !llvm.loop !117

for.end:                                          ; preds = %for.cond
  %7 = load i32, ptr %ok, align 4, !dbg !119
  ret i32 %7, !dbg !120
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local zeroext i1 @any_negative(i32 noundef %n) #0 !dbg !121 {
entry:
  %n.addr = alloca i32, align 4
  %any = alloca i8, align 1
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !125, !DIExpression(), !126)
    #dbg_declare(ptr %any, !127, !DIExpression(), !128)
  store i8 0, ptr %any, align 1, !dbg !128
    #dbg_declare(ptr %i, !129, !DIExpression(), !131)
  store i32 0, ptr %i, align 4, !dbg !131
  br label %for.cond, !dbg !132

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !133
  %1 = load i32, ptr %n.addr, align 4, !dbg !135
  %cmp = icmp slt i32 %0, %1, !dbg !136
  br i1 %cmp, label %for.body, label %for.end, !dbg !137

for.body:                                         ; preds = %for.cond
  %2 = load i8, ptr %any, align 1, !dbg !138
  %loadedv = trunc i8 %2 to i1, !dbg !138
  br i1 %loadedv, label %lor.end, label %lor.rhs, !dbg !139

lor.rhs:                                          ; preds = %for.body
  %3 = load i32, ptr %i, align 4, !dbg !140
  %idxprom = sext i32 %3 to i64, !dbg !141
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !141
  %4 = load i32, ptr %arrayidx, align 4, !dbg !141
  %cmp1 = icmp slt i32 %4, 0, !dbg !142
  br label %lor.end, !dbg !139

lor.end:                                          ; preds = %lor.rhs, %for.body
  %5 = phi i1 [ true, %for.body ], [ %cmp1, %lor.rhs ]
  %storedv = zext i1 %5 to i8, !dbg !143
  store i8 %storedv, ptr %any, align 1, !dbg !143
  br label %for.inc, !dbg !144

for.inc:                                          ; preds = %lor.end
  %6 = load i32, ptr %i, align 4, !dbg !145
  %inc = add nsw i32 %6, 1, !dbg !145
  store i32 %inc, ptr %i, align 4, !dbg !145
  br label %for.cond, !dbg !146, !llvm.loop !147

for.end:                                          ; preds = %for.cond
  %7 = load i8, ptr %any, align 1, !dbg !149
  %loadedv2 = trunc i8 %7 to i1, !dbg !149
  ret i1 %loadedv2, !dbg !150
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @so_far(i32 noundef %n) #0 !dbg !151 {
entry:
  %n.addr = alloca i32, align 4
  %ok = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !152, !DIExpression(), !153)
    #dbg_declare(ptr %ok, !154, !DIExpression(), !155)
  store i32 1, ptr %ok, align 4, !dbg !155
    #dbg_declare(ptr %i, !156, !DIExpression(), !158)
  store i32 0, ptr %i, align 4, !dbg !158
  br label %for.cond, !dbg !159

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !160
  %1 = load i32, ptr %n.addr, align 4, !dbg !162
  %cmp = icmp slt i32 %0, %1, !dbg !163
  br i1 %cmp, label %for.body, label %for.end, !dbg !164

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %ok, align 4, !dbg !165
  %tobool = icmp ne i32 %2, 0, !dbg !165
  br i1 %tobool, label %land.rhs, label %land.end, !dbg !166

land.rhs:                                         ; preds = %for.body
  %3 = load i32, ptr %i, align 4, !dbg !167
  %idxprom = sext i32 %3 to i64, !dbg !168
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !168
  %4 = load i32, ptr %arrayidx, align 4, !dbg !168
  %cmp1 = icmp sgt i32 %4, 0, !dbg !169
  br label %land.end

land.end:                                         ; preds = %land.rhs, %for.body
  %5 = phi i1 [ false, %for.body ], [ %cmp1, %land.rhs ], !dbg !170
  %land.ext = zext i1 %5 to i32, !dbg !166
  store i32 %land.ext, ptr %ok, align 4, !dbg !171
  %6 = load i32, ptr %i, align 4, !dbg !172
  %idxprom2 = sext i32 %6 to i64, !dbg !173
  %arrayidx3 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom2, !dbg !173
  store i32 %land.ext, ptr %arrayidx3, align 4, !dbg !174
  br label %for.inc, !dbg !173

for.inc:                                          ; preds = %land.end
  %7 = load i32, ptr %i, align 4, !dbg !175
  %inc = add nsw i32 %7, 1, !dbg !175
  store i32 %inc, ptr %i, align 4, !dbg !175
  br label %for.cond, !dbg !176, !llvm.loop !177

for.end:                                          ; preds = %for.cond
  ret void, !dbg !179
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @declared_inside(i32 noundef %n) #0 !dbg !180 {
entry:
  %n.addr = alloca i32, align 4
  %i = alloca i32, align 4
  %t = alloca [8 x i32], align 16
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !181, !DIExpression(), !182)
    #dbg_declare(ptr %i, !183, !DIExpression(), !185)
  store i32 0, ptr %i, align 4, !dbg !185
  br label %for.cond, !dbg !186

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !187
  %1 = load i32, ptr %n.addr, align 4, !dbg !189
  %cmp = icmp slt i32 %0, %1, !dbg !190
  br i1 %cmp, label %for.body, label %for.end, !dbg !191

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %t, !192, !DIExpression(), !197)
  %2 = load i32, ptr %i, align 4, !dbg !198
  %3 = load i32, ptr %i, align 4, !dbg !199
  %idxprom = sext i32 %3 to i64, !dbg !200
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !200
  %4 = load i32, ptr %arrayidx, align 4, !dbg !200
  %and = and i32 %4, 7, !dbg !201
  %idxprom1 = sext i32 %and to i64, !dbg !202
  %arrayidx2 = getelementptr inbounds [8 x i32], ptr %t, i64 0, i64 %idxprom1, !dbg !202
  store i32 %2, ptr %arrayidx2, align 4, !dbg !203
  %5 = load i32, ptr %i, align 4, !dbg !204
  %idxprom3 = sext i32 %5 to i64, !dbg !205
  %arrayidx4 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom3, !dbg !205
  %6 = load i32, ptr %arrayidx4, align 4, !dbg !205
  %and5 = and i32 %6, 7, !dbg !206
  %idxprom6 = sext i32 %and5 to i64, !dbg !207
  %arrayidx7 = getelementptr inbounds [8 x i32], ptr %t, i64 0, i64 %idxprom6, !dbg !207
  %7 = load i32, ptr %arrayidx7, align 4, !dbg !207
  %8 = load i32, ptr %i, align 4, !dbg !208
  %idxprom8 = sext i32 %8 to i64, !dbg !209
  %arrayidx9 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom8, !dbg !209
  store i32 %7, ptr %arrayidx9, align 4, !dbg !210
  br label %for.inc, !dbg !211

for.inc:                                          ; preds = %for.body
  %9 = load i32, ptr %i, align 4, !dbg !212
  %inc = add nsw i32 %9, 1, !dbg !212
  store i32 %inc, ptr %i, align 4, !dbg !212
  br label %for.cond, !dbg !213, !llvm.loop !214

for.end:                                          ; preds = %for.cond
  ret void, !dbg !216
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @declared_outside(i32 noundef %n) #0 !dbg !217 {
entry:
  %n.addr = alloca i32, align 4
  %t = alloca [8 x i32], align 16
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !218, !DIExpression(), !219)
    #dbg_declare(ptr %t, !220, !DIExpression(), !221)
  call void @llvm.memset.p0.i64(ptr align 16 %t, i8 0, i64 32, i1 false), !dbg !221
    #dbg_declare(ptr %i, !222, !DIExpression(), !224)
  store i32 0, ptr %i, align 4, !dbg !224
  br label %for.cond, !dbg !225

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !226
  %1 = load i32, ptr %n.addr, align 4, !dbg !228
  %cmp = icmp slt i32 %0, %1, !dbg !229
  br i1 %cmp, label %for.body, label %for.end, !dbg !230

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !231
  %3 = load i32, ptr %i, align 4, !dbg !233
  %idxprom = sext i32 %3 to i64, !dbg !234
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !234
  %4 = load i32, ptr %arrayidx, align 4, !dbg !234
  %and = and i32 %4, 7, !dbg !235
  %idxprom1 = sext i32 %and to i64, !dbg !236
  %arrayidx2 = getelementptr inbounds [8 x i32], ptr %t, i64 0, i64 %idxprom1, !dbg !236
  store i32 %2, ptr %arrayidx2, align 4, !dbg !237
  %arrayidx3 = getelementptr inbounds [8 x i32], ptr %t, i64 0, i64 3, !dbg !238
  %5 = load i32, ptr %arrayidx3, align 4, !dbg !238
  %6 = load i32, ptr %i, align 4, !dbg !239
  %idxprom4 = sext i32 %6 to i64, !dbg !240
  %arrayidx5 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom4, !dbg !240
  store i32 %5, ptr %arrayidx5, align 4, !dbg !241
  br label %for.inc, !dbg !242

for.inc:                                          ; preds = %for.body
  %7 = load i32, ptr %i, align 4, !dbg !243
  %inc = add nsw i32 %7, 1, !dbg !243
  store i32 %inc, ptr %i, align 4, !dbg !243
  br label %for.cond, !dbg !244, !llvm.loop !245

for.end:                                          ; preds = %for.cond
  ret void, !dbg !247
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @reads_errno(i32 noundef %n, ptr noalias noundef %x) #0 !dbg !248 {
entry:
  %n.addr = alloca i32, align 4
  %x.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !254, !DIExpression(), !255)
  store ptr %x, ptr %x.addr, align 8
    #dbg_declare(ptr %x.addr, !256, !DIExpression(), !257)
    #dbg_declare(ptr %i, !258, !DIExpression(), !260)
  store i32 0, ptr %i, align 4, !dbg !260
  br label %for.cond, !dbg !261

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !262
  %1 = load i32, ptr %n.addr, align 4, !dbg !264
  %cmp = icmp slt i32 %0, %1, !dbg !265
  br i1 %cmp, label %for.body, label %for.end, !dbg !266

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %x.addr, align 8, !dbg !267
  %3 = load i32, ptr %i, align 4, !dbg !268
  %idxprom = sext i32 %3 to i64, !dbg !267
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %idxprom, !dbg !267
  %4 = load double, ptr %arrayidx, align 8, !dbg !267
  %call = call double @log(double noundef %4) #5, !dbg !269
  %5 = load ptr, ptr %x.addr, align 8, !dbg !270
  %6 = load i32, ptr %i, align 4, !dbg !271
  %idxprom1 = sext i32 %6 to i64, !dbg !270
  %arrayidx2 = getelementptr inbounds double, ptr %5, i64 %idxprom1, !dbg !270
  store double %call, ptr %arrayidx2, align 8, !dbg !272
  %call3 = call ptr @__errno_location() #6, !dbg !273
  %7 = load i32, ptr %call3, align 4, !dbg !273
  %8 = load i32, ptr %i, align 4, !dbg !274
  %idxprom4 = sext i32 %8 to i64, !dbg !275
  %arrayidx5 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom4, !dbg !275
  store i32 %7, ptr %arrayidx5, align 4, !dbg !276
  br label %for.inc, !dbg !270

for.inc:                                          ; preds = %for.body
  %9 = load i32, ptr %i, align 4, !dbg !277
  %inc = add nsw i32 %9, 1, !dbg !277
  store i32 %inc, ptr %i, align 4, !dbg !277
  br label %for.cond, !dbg !278, !llvm.loop !279

for.end:                                          ; preds = %for.cond
  ret void, !dbg !281
}

; Function Attrs: nounwind
declare double @log(double noundef) #2

; Function Attrs: nounwind willreturn memory(none)
declare ptr @__errno_location() #3

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @next_door(i32 noundef %n, ptr noundef %p, ptr noundef %q) #0 !dbg !282 {
entry:
  %n.addr = alloca i32, align 4
  %p.addr = alloca ptr, align 8
  %q.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !286, !DIExpression(), !287)
  store ptr %p, ptr %p.addr, align 8
    #dbg_declare(ptr %p.addr, !288, !DIExpression(), !289)
  store ptr %q, ptr %q.addr, align 8
    #dbg_declare(ptr %q.addr, !290, !DIExpression(), !291)
  %0 = load ptr, ptr %q.addr, align 8, !dbg !292
  %1 = load ptr, ptr %p.addr, align 8, !dbg !294
  %add.ptr = getelementptr inbounds i32, ptr %1, i64 1, !dbg !295
  %cmp = icmp eq ptr %0, %add.ptr, !dbg !296
  br i1 %cmp, label %if.then, label %if.end, !dbg !296

if.then:                                          ; preds = %entry
    #dbg_declare(ptr %i, !297, !DIExpression(), !299)
  store i32 0, ptr %i, align 4, !dbg !299
  br label %for.cond, !dbg !300

for.cond:                                         ; preds = %for.inc, %if.then
  %2 = load i32, ptr %i, align 4, !dbg !301
  %3 = load i32, ptr %n.addr, align 4, !dbg !303
  %cmp1 = icmp slt i32 %2, %3, !dbg !304
  br i1 %cmp1, label %for.body, label %for.end, !dbg !305

for.body:                                         ; preds = %for.cond
  %4 = load ptr, ptr %q.addr, align 8, !dbg !306
  %5 = load i32, ptr %i, align 4, !dbg !307
  %idxprom = sext i32 %5 to i64, !dbg !306
  %arrayidx = getelementptr inbounds i32, ptr %4, i64 %idxprom, !dbg !306
  %6 = load i32, ptr %arrayidx, align 4, !dbg !306
  %7 = load ptr, ptr %p.addr, align 8, !dbg !308
  %8 = load i32, ptr %i, align 4, !dbg !309
  %idxprom2 = sext i32 %8 to i64, !dbg !308
  %arrayidx3 = getelementptr inbounds i32, ptr %7, i64 %idxprom2, !dbg !308
  store i32 %6, ptr %arrayidx3, align 4, !dbg !310
  br label %for.inc, !dbg !308

for.inc:                                          ; preds = %for.body
  %9 = load i32, ptr %i, align 4, !dbg !311
  %inc = add nsw i32 %9, 1, !dbg !311
  store i32 %inc, ptr %i, align 4, !dbg !311
  br label %for.cond, !dbg !312, !llvm.loop !313

for.end:                                          ; preds = %for.cond
  br label %if.end, !dbg !314

if.end:                                           ; preds = %for.end, %entry
  ret void, !dbg !315
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @moved_there(i32 noundef %n, ptr noundef %p, ptr noundef %q) #0 !dbg !316 {
entry:
  %n.addr = alloca i32, align 4
  %p.addr = alloca ptr, align 8
  %q.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !317, !DIExpression(), !318)
  store ptr %p, ptr %p.addr, align 8
    #dbg_declare(ptr %p.addr, !319, !DIExpression(), !320)
  store ptr %q, ptr %q.addr, align 8
    #dbg_declare(ptr %q.addr, !321, !DIExpression(), !322)
  %0 = load ptr, ptr %p.addr, align 8, !dbg !323
  %1 = load ptr, ptr %q.addr, align 8, !dbg !324
  %sub.ptr.lhs.cast = ptrtoint ptr %0 to i64, !dbg !325
  %sub.ptr.rhs.cast = ptrtoint ptr %1 to i64, !dbg !325
  %sub.ptr.sub = sub i64 %sub.ptr.lhs.cast, %sub.ptr.rhs.cast, !dbg !325
  %sub.ptr.div = sdiv exact i64 %sub.ptr.sub, 4, !dbg !325
  %add = add nsw i64 %sub.ptr.div, 1, !dbg !326
  %2 = load ptr, ptr %q.addr, align 8, !dbg !327
  %add.ptr = getelementptr inbounds i32, ptr %2, i64 %add, !dbg !327
  store ptr %add.ptr, ptr %q.addr, align 8, !dbg !327
    #dbg_declare(ptr %i, !328, !DIExpression(), !330)
  store i32 0, ptr %i, align 4, !dbg !330
  br label %for.cond, !dbg !331

for.cond:                                         ; preds = %for.inc, %entry
  %3 = load i32, ptr %i, align 4, !dbg !332
  %4 = load i32, ptr %n.addr, align 4, !dbg !334
  %cmp = icmp slt i32 %3, %4, !dbg !335
  br i1 %cmp, label %for.body, label %for.end, !dbg !336

for.body:                                         ; preds = %for.cond
  %5 = load ptr, ptr %q.addr, align 8, !dbg !337
  %6 = load i32, ptr %i, align 4, !dbg !338
  %idxprom = sext i32 %6 to i64, !dbg !337
  %arrayidx = getelementptr inbounds i32, ptr %5, i64 %idxprom, !dbg !337
  %7 = load i32, ptr %arrayidx, align 4, !dbg !337
  %8 = load ptr, ptr %p.addr, align 8, !dbg !339
  %9 = load i32, ptr %i, align 4, !dbg !340
  %idxprom1 = sext i32 %9 to i64, !dbg !339
  %arrayidx2 = getelementptr inbounds i32, ptr %8, i64 %idxprom1, !dbg !339
  store i32 %7, ptr %arrayidx2, align 4, !dbg !341
  br label %for.inc, !dbg !339

for.inc:                                          ; preds = %for.body
  %10 = load i32, ptr %i, align 4, !dbg !342
  %inc = add nsw i32 %10, 1, !dbg !342
  store i32 %inc, ptr %i, align 4, !dbg !342
  br label %for.cond, !dbg !343, !llvm.loop !344

for.end:                                          ; preds = %for.cond
  ret void, !dbg !346
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @set_twice(i32 noundef %n) #0 !dbg !347 {
entry:
  %n.addr = alloca i32, align 4
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !348, !DIExpression(), !349)
    #dbg_declare(ptr %t, !350, !DIExpression(), !351)
  store i32 0, ptr %t, align 4, !dbg !351
    #dbg_declare(ptr %i, !352, !DIExpression(), !354)
  store i32 0, ptr %i, align 4, !dbg !354
  br label %for.cond, !dbg !355

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !356
  %1 = load i32, ptr %n.addr, align 4, !dbg !358
  %cmp = icmp slt i32 %0, %1, !dbg !359
  br i1 %cmp, label %for.body, label %for.end, !dbg !360

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !361
  %cmp1 = icmp slt i32 %2, 3, !dbg !364
  br i1 %cmp1, label %if.then, label %if.end, !dbg !364

if.then:                                          ; preds = %for.body
  %3 = load i32, ptr %i, align 4, !dbg !365
  %idxprom = sext i32 %3 to i64, !dbg !366
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !366
  %4 = load i32, ptr %arrayidx, align 4, !dbg !366
  store i32 %4, ptr %t, align 4, !dbg !367
  br label %if.end, !dbg !368

if.end:                                           ; preds = %if.then, %for.body
  %5 = load i32, ptr %i, align 4, !dbg !369
  %cmp2 = icmp eq i32 %5, 5, !dbg !371
  br i1 %cmp2, label %if.then3, label %if.end4, !dbg !371

if.then3:                                         ; preds = %if.end
  %6 = load i32, ptr %t, align 4, !dbg !372
  store i32 %6, ptr @b, align 16, !dbg !373
  br label %if.end4, !dbg !374

if.end4:                                          ; preds = %if.then3, %if.end
  br label %for.inc, !dbg !375

for.inc:                                          ; preds = %if.end4
  %7 = load i32, ptr %i, align 4, !dbg !376
  %inc = add nsw i32 %7, 1, !dbg !376
  store i32 %inc, ptr %i, align 4, !dbg !376
  br label %for.cond, !dbg !377, !llvm.loop !378

for.end:                                          ; preds = %for.cond
  ret void, !dbg !380
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @four_arrays(i32 noundef %n, ptr noundef %p, ptr noundef %q, ptr noundef %x, ptr noundef %y) #0 !dbg !381 {
entry:
  %n.addr = alloca i32, align 4
  %p.addr = alloca ptr, align 8
  %q.addr = alloca ptr, align 8
  %x.addr = alloca ptr, align 8
  %y.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !384, !DIExpression(), !385)
  store ptr %p, ptr %p.addr, align 8
    #dbg_declare(ptr %p.addr, !386, !DIExpression(), !387)
  store ptr %q, ptr %q.addr, align 8
    #dbg_declare(ptr %q.addr, !388, !DIExpression(), !389)
  store ptr %x, ptr %x.addr, align 8
    #dbg_declare(ptr %x.addr, !390, !DIExpression(), !391)
  store ptr %y, ptr %y.addr, align 8
    #dbg_declare(ptr %y.addr, !392, !DIExpression(), !393)
    #dbg_declare(ptr %i, !394, !DIExpression(), !396)
  store i32 0, ptr %i, align 4, !dbg !396
  br label %for.cond, !dbg !397

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !398
  %1 = load i32, ptr %n.addr, align 4, !dbg !400
  %cmp = icmp slt i32 %0, %1, !dbg !401
  br i1 %cmp, label %for.body, label %for.end, !dbg !402

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %x.addr, align 8, !dbg !403
  %3 = load i32, ptr %i, align 4, !dbg !404
  %idxprom = sext i32 %3 to i64, !dbg !403
  %arrayidx = getelementptr inbounds i32, ptr %2, i64 %idxprom, !dbg !403
  %4 = load i32, ptr %arrayidx, align 4, !dbg !403
  %5 = load ptr, ptr %p.addr, align 8, !dbg !405
  %6 = load i32, ptr %i, align 4, !dbg !406
  %idxprom1 = sext i32 %6 to i64, !dbg !405
  %arrayidx2 = getelementptr inbounds i32, ptr %5, i64 %idxprom1, !dbg !405
  store i32 %4, ptr %arrayidx2, align 4, !dbg !407
  %7 = load ptr, ptr %y.addr, align 8, !dbg !408
  %8 = load i32, ptr %i, align 4, !dbg !409
  %idxprom3 = sext i32 %8 to i64, !dbg !408
  %arrayidx4 = getelementptr inbounds i32, ptr %7, i64 %idxprom3, !dbg !408
  %9 = load i32, ptr %arrayidx4, align 4, !dbg !408
  %10 = load ptr, ptr %q.addr, align 8, !dbg !410
  %11 = load i32, ptr %i, align 4, !dbg !411
  %idxprom5 = sext i32 %11 to i64, !dbg !410
  %arrayidx6 = getelementptr inbounds i32, ptr %10, i64 %idxprom5, !dbg !410
  store i32 %9, ptr %arrayidx6, align 4, !dbg !412
  br label %for.inc, !dbg !405

for.inc:                                          ; preds = %for.body
  %12 = load i32, ptr %i, align 4, !dbg !413
  %inc = add nsw i32 %12, 1, !dbg !413
  store i32 %inc, ptr %i, align 4, !dbg !413
  br label %for.cond, !dbg !414, !llvm.loop !415

for.end:                                          ; preds = %for.cond
  ret void, !dbg !417
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @shifted(i32 noundef %n, i32 noundef %by) #0 !dbg !418 {
entry:
  %n.addr = alloca i32, align 4
  %by.addr = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !421, !DIExpression(), !422)
  store i32 %by, ptr %by.addr, align 4
    #dbg_declare(ptr %by.addr, !423, !DIExpression(), !424)
    #dbg_declare(ptr %i, !425, !DIExpression(), !427)
  store i32 0, ptr %i, align 4, !dbg !427
  br label %for.cond, !dbg !428

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !429
  %1 = load i32, ptr %n.addr, align 4, !dbg !431
  %cmp = icmp slt i32 %0, %1, !dbg !432
  br i1 %cmp, label %for.body, label %for.end, !dbg !433

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !434
  %3 = load i32, ptr %by.addr, align 4, !dbg !435
  %add = add nsw i32 %2, %3, !dbg !436
  %idxprom = sext i32 %add to i64, !dbg !437
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !437
  %4 = load i32, ptr %arrayidx, align 4, !dbg !437
  %5 = load i32, ptr %i, align 4, !dbg !438
  %idxprom1 = sext i32 %5 to i64, !dbg !439
  %arrayidx2 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom1, !dbg !439
  store i32 %4, ptr %arrayidx2, align 4, !dbg !440
  br label %for.inc, !dbg !439

for.inc:                                          ; preds = %for.body
  %6 = load i32, ptr %i, align 4, !dbg !441
  %inc = add nsw i32 %6, 1, !dbg !441
  store i32 %inc, ptr %i, align 4, !dbg !441
  br label %for.cond, !dbg !442, !llvm.loop !443

for.end:                                          ; preds = %for.cond
  ret void, !dbg !445
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @within_reach(i32 noundef %n, ptr noundef %p, ptr noundef %q) #0 !dbg !446 {
entry:
  %n.addr = alloca i32, align 4
  %p.addr = alloca ptr, align 8
  %q.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !447, !DIExpression(), !448)
  store ptr %p, ptr %p.addr, align 8
    #dbg_declare(ptr %p.addr, !449, !DIExpression(), !450)
  store ptr %q, ptr %q.addr, align 8
    #dbg_declare(ptr %q.addr, !451, !DIExpression(), !452)
  %0 = load ptr, ptr %q.addr, align 8, !dbg !453
  %1 = load ptr, ptr %p.addr, align 8, !dbg !455
  %cmp = icmp ugt ptr %0, %1, !dbg !456
  br i1 %cmp, label %land.lhs.true, label %if.end, !dbg !457

land.lhs.true:                                    ; preds = %entry
  %2 = load ptr, ptr %q.addr, align 8, !dbg !458
  %3 = load ptr, ptr %p.addr, align 8, !dbg !459
  %sub.ptr.lhs.cast = ptrtoint ptr %2 to i64, !dbg !460
  %sub.ptr.rhs.cast = ptrtoint ptr %3 to i64, !dbg !460
  %sub.ptr.sub = sub i64 %sub.ptr.lhs.cast, %sub.ptr.rhs.cast, !dbg !460
  %sub.ptr.div = sdiv exact i64 %sub.ptr.sub, 4, !dbg !460
  %4 = load i32, ptr %n.addr, align 4, !dbg !461
  %conv = sext i32 %4 to i64, !dbg !461
  %cmp1 = icmp slt i64 %sub.ptr.div, %conv, !dbg !462
  br i1 %cmp1, label %if.then, label %if.end, !dbg !457

if.then:                                          ; preds = %land.lhs.true
    #dbg_declare(ptr %i, !463, !DIExpression(), !465)
  store i32 0, ptr %i, align 4, !dbg !465
  br label %for.cond, !dbg !466

for.cond:                                         ; preds = %for.inc, %if.then
  %5 = load i32, ptr %i, align 4, !dbg !467
  %6 = load i32, ptr %n.addr, align 4, !dbg !469
  %cmp3 = icmp slt i32 %5, %6, !dbg !470
  br i1 %cmp3, label %for.body, label %for.end, !dbg !471

for.body:                                         ; preds = %for.cond
  %7 = load ptr, ptr %q.addr, align 8, !dbg !472
  %8 = load i32, ptr %i, align 4, !dbg !473
  %idxprom = sext i32 %8 to i64, !dbg !472
  %arrayidx = getelementptr inbounds i32, ptr %7, i64 %idxprom, !dbg !472
  %9 = load i32, ptr %arrayidx, align 4, !dbg !472
  %10 = load ptr, ptr %p.addr, align 8, !dbg !474
  %11 = load i32, ptr %i, align 4, !dbg !475
  %idxprom5 = sext i32 %11 to i64, !dbg !474
  %arrayidx6 = getelementptr inbounds i32, ptr %10, i64 %idxprom5, !dbg !474
  store i32 %9, ptr %arrayidx6, align 4, !dbg !476
  br label %for.inc, !dbg !474

for.inc:                                          ; preds = %for.body
  %12 = load i32, ptr %i, align 4, !dbg !477
  %inc = add nsw i32 %12, 1, !dbg !477
  store i32 %inc, ptr %i, align 4, !dbg !477
  br label %for.cond, !dbg !478, !llvm.loop !479

for.end:                                          ; preds = %for.cond
  br label %if.end, !dbg !480

if.end:                                           ; preds = %for.end, %land.lhs.true, %entry
  ret void, !dbg !481
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @out_of_reach(i32 noundef %n, ptr noundef %p, ptr noundef %q) #0 !dbg !482 {
entry:
  %n.addr = alloca i32, align 4
  %p.addr = alloca ptr, align 8
  %q.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !483, !DIExpression(), !484)
  store ptr %p, ptr %p.addr, align 8
    #dbg_declare(ptr %p.addr, !485, !DIExpression(), !486)
  store ptr %q, ptr %q.addr, align 8
    #dbg_declare(ptr %q.addr, !487, !DIExpression(), !488)
  %0 = load ptr, ptr %p.addr, align 8, !dbg !489
  %1 = load ptr, ptr %q.addr, align 8, !dbg !491
  %cmp = icmp ne ptr %0, %1, !dbg !492
  br i1 %cmp, label %land.lhs.true, label %if.end, !dbg !493

land.lhs.true:                                    ; preds = %entry
  %2 = load ptr, ptr %p.addr, align 8, !dbg !494
  %3 = load i32, ptr %n.addr, align 4, !dbg !495
  %idx.ext = sext i32 %3 to i64, !dbg !496
  %add.ptr = getelementptr inbounds i32, ptr %2, i64 %idx.ext, !dbg !496
  %4 = load ptr, ptr %q.addr, align 8, !dbg !497
  %cmp1 = icmp ule ptr %add.ptr, %4, !dbg !498
  br i1 %cmp1, label %if.then, label %if.end, !dbg !493

if.then:                                          ; preds = %land.lhs.true
    #dbg_declare(ptr %i, !499, !DIExpression(), !501)
  store i32 0, ptr %i, align 4, !dbg !501
  br label %for.cond, !dbg !502

for.cond:                                         ; preds = %for.inc, %if.then
  %5 = load i32, ptr %i, align 4, !dbg !503
  %6 = load i32, ptr %n.addr, align 4, !dbg !505
  %cmp2 = icmp slt i32 %5, %6, !dbg !506
  br i1 %cmp2, label %for.body, label %for.end, !dbg !507

for.body:                                         ; preds = %for.cond
  %7 = load ptr, ptr %q.addr, align 8, !dbg !508
  %8 = load i32, ptr %i, align 4, !dbg !509
  %idxprom = sext i32 %8 to i64, !dbg !508
  %arrayidx = getelementptr inbounds i32, ptr %7, i64 %idxprom, !dbg !508
  %9 = load i32, ptr %arrayidx, align 4, !dbg !508
  %10 = load ptr, ptr %p.addr, align 8, !dbg !510
  %11 = load i32, ptr %i, align 4, !dbg !511
  %idxprom3 = sext i32 %11 to i64, !dbg !510
  %arrayidx4 = getelementptr inbounds i32, ptr %10, i64 %idxprom3, !dbg !510
  store i32 %9, ptr %arrayidx4, align 4, !dbg !512
  br label %for.inc, !dbg !510

for.inc:                                          ; preds = %for.body
  %12 = load i32, ptr %i, align 4, !dbg !513
  %inc = add nsw i32 %12, 1, !dbg !513
  store i32 %inc, ptr %i, align 4, !dbg !513
  br label %for.cond, !dbg !514, !llvm.loop !515

for.end:                                          ; preds = %for.cond
  br label %if.end, !dbg !516

if.end:                                           ; preds = %for.end, %land.lhs.true, %entry
  ret void, !dbg !517
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @converted(i32 noundef %n) #0 !dbg !518 {
entry:
  %n.addr = alloca i32, align 4
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !519, !DIExpression(), !520)
    #dbg_declare(ptr %t, !521, !DIExpression(), !522)
  store i32 0, ptr %t, align 4, !dbg !522
    #dbg_declare(ptr %i, !523, !DIExpression(), !525)
  store i32 0, ptr %i, align 4, !dbg !525
  br label %for.cond, !dbg !526

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !527
  %1 = load i32, ptr %n.addr, align 4, !dbg !529
  %cmp = icmp slt i32 %0, %1, !dbg !530
  br i1 %cmp, label %for.body, label %for.end, !dbg !531

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !532
  %idxprom = sext i32 %2 to i64, !dbg !535
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !535
  %3 = load i32, ptr %arrayidx, align 4, !dbg !535
  %conv = sitofp i32 %3 to float, !dbg !536
  %cmp1 = fcmp olt float %conv, 0x4415AF1D80000000, !dbg !537
  br i1 %cmp1, label %if.then, label %if.end, !dbg !537

if.then:                                          ; preds = %for.body
  %4 = load i32, ptr %i, align 4, !dbg !538
  store i32 %4, ptr %t, align 4, !dbg !539
  br label %if.end, !dbg !540

if.end:                                           ; preds = %if.then, %for.body
  %5 = load i32, ptr %t, align 4, !dbg !541
  %6 = load i32, ptr %i, align 4, !dbg !542
  %idxprom3 = sext i32 %6 to i64, !dbg !543
  %arrayidx4 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom3, !dbg !543
  store i32 %5, ptr %arrayidx4, align 4, !dbg !544
  br label %for.inc, !dbg !545

for.inc:                                          ; preds = %if.end
  %7 = load i32, ptr %i, align 4, !dbg !546
  %inc = add nsw i32 %7, 1, !dbg !546
  store i32 %inc, ptr %i, align 4, !dbg !546
  br label %for.cond, !dbg !547, !llvm.loop !548

for.end:                                          ; preds = %for.cond
  ret void, !dbg !550
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @truncated(double noundef %x) #0 !dbg !551 {
entry:
  %x.addr = alloca double, align 8
  %i = alloca i32, align 4
  %n = alloca i32, align 4
  store double %x, ptr %x.addr, align 8
    #dbg_declare(ptr %x.addr, !554, !DIExpression(), !555)
  %0 = load double, ptr %x.addr, align 8, !dbg !556
  %cmp = fcmp olt double %0, 5.000000e+00, !dbg !558
  br i1 %cmp, label %if.then, label %if.end, !dbg !558

if.then:                                          ; preds = %entry
    #dbg_declare(ptr %i, !559, !DIExpression(), !561)
  store i32 0, ptr %i, align 4, !dbg !561
    #dbg_declare(ptr %n, !562, !DIExpression(), !563)
  %1 = load double, ptr %x.addr, align 8, !dbg !564
  %conv = fptosi double %1 to i32, !dbg !564
  store i32 %conv, ptr %n, align 4, !dbg !563
  br label %for.cond, !dbg !565

for.cond:                                         ; preds = %for.inc, %if.then
  %2 = load i32, ptr %i, align 4, !dbg !566
  %3 = load i32, ptr %n, align 4, !dbg !568
  %cmp1 = icmp slt i32 %2, %3, !dbg !569
  br i1 %cmp1, label %for.body, label %for.end, !dbg !570

for.body:                                         ; preds = %for.cond
  %4 = load i32, ptr %i, align 4, !dbg !571
  %add = add nsw i32 %4, 5, !dbg !572
  %idxprom = sext i32 %add to i64, !dbg !573
  %arrayidx = getelementptr inbounds [96 x i32], ptr @square, i64 0, i64 %idxprom, !dbg !573
  %5 = load i32, ptr %arrayidx, align 4, !dbg !573
  %6 = load i32, ptr %i, align 4, !dbg !574
  %idxprom3 = sext i32 %6 to i64, !dbg !575
  %arrayidx4 = getelementptr inbounds [96 x i32], ptr @square, i64 0, i64 %idxprom3, !dbg !575
  store i32 %5, ptr %arrayidx4, align 4, !dbg !576
  br label %for.inc, !dbg !575

for.inc:                                          ; preds = %for.body
  %7 = load i32, ptr %i, align 4, !dbg !577
  %inc = add nsw i32 %7, 1, !dbg !577
  store i32 %inc, ptr %i, align 4, !dbg !577
  br label %for.cond, !dbg !578, !llvm.loop !579

for.end:                                          ; preds = %for.cond
  br label %if.end, !dbg !580

if.end:                                           ; preds = %for.end, %entry
  ret void, !dbg !581
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @found_early(i32 noundef %n) #0 !dbg !582 {
entry:
  %n.addr = alloca i32, align 4
  %t = alloca i32, align 4
  %j = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !583, !DIExpression(), !584)
    #dbg_declare(ptr %t, !585, !DIExpression(), !586)
  store i32 0, ptr %t, align 4, !dbg !586
    #dbg_declare(ptr %j, !587, !DIExpression(), !588)
    #dbg_declare(ptr %i, !589, !DIExpression(), !591)
  store i32 0, ptr %i, align 4, !dbg !591
  br label %for.cond, !dbg !592

for.cond:                                         ; preds = %for.inc11, %entry
  %0 = load i32, ptr %i, align 4, !dbg !593
  %1 = load i32, ptr %n.addr, align 4, !dbg !595
  %cmp = icmp slt i32 %0, %1, !dbg !596
  br i1 %cmp, label %for.body, label %for.end13, !dbg !597

for.body:                                         ; preds = %for.cond
  store i32 0, ptr %j, align 4, !dbg !598
  br label %for.cond1, !dbg !601

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %j, align 4, !dbg !602
  %cmp2 = icmp slt i32 %2, 9, !dbg !604
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !605

for.body3:                                        ; preds = %for.cond1
  %3 = load i32, ptr %i, align 4, !dbg !606
  %idxprom = sext i32 %3 to i64, !dbg !608
  %arrayidx = getelementptr inbounds [96 x [96 x i32]], ptr @square, i64 0, i64 %idxprom, !dbg !608
  %4 = load i32, ptr %j, align 4, !dbg !609
  %idxprom4 = sext i32 %4 to i64, !dbg !608
  %arrayidx5 = getelementptr inbounds [96 x i32], ptr %arrayidx, i64 0, i64 %idxprom4, !dbg !608
  %5 = load i32, ptr %arrayidx5, align 4, !dbg !608
  %tobool = icmp ne i32 %5, 0, !dbg !608
  br i1 %tobool, label %if.then, label %if.end, !dbg !608

if.then:                                          ; preds = %for.body3
  %6 = load i32, ptr %j, align 4, !dbg !610
  store i32 %6, ptr %t, align 4, !dbg !612
  br label %for.end, !dbg !613

if.end:                                           ; preds = %for.body3
  br label %for.inc, !dbg !614

for.inc:                                          ; preds = %if.end
  %7 = load i32, ptr %j, align 4, !dbg !615
  %inc = add nsw i32 %7, 1, !dbg !615
  store i32 %inc, ptr %j, align 4, !dbg !615
  br label %for.cond1, !dbg !616, !llvm.loop !617

for.end:                                          ; preds = %if.then, %for.cond1
  %8 = load i32, ptr %j, align 4, !dbg !619
  %cmp6 = icmp slt i32 %8, 9, !dbg !621
  br i1 %cmp6, label %if.then7, label %if.end10, !dbg !621

if.then7:                                         ; preds = %for.end
  %9 = load i32, ptr %t, align 4, !dbg !622
  %10 = load i32, ptr %i, align 4, !dbg !623
  %idxprom8 = sext i32 %10 to i64, !dbg !624
  %arrayidx9 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom8, !dbg !624
  store i32 %9, ptr %arrayidx9, align 4, !dbg !625
  br label %if.end10, !dbg !624

if.end10:                                         ; preds = %if.then7, %for.end
  br label %for.inc11, !dbg !626

for.inc11:                                        ; preds = %if.end10
  %11 = load i32, ptr %i, align 4, !dbg !627
  %inc12 = add nsw i32 %11, 1, !dbg !627
  store i32 %inc12, ptr %i, align 4, !dbg !627
  br label %for.cond, !dbg !628, !llvm.loop !629

for.end13:                                        ; preds = %for.cond
  ret void, !dbg !631
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @loaded_trips(i32 noundef %n) #0 !dbg !632 {
entry:
  %n.addr = alloca i32, align 4
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !633, !DIExpression(), !634)
    #dbg_declare(ptr %t, !635, !DIExpression(), !636)
  store i32 0, ptr %t, align 4, !dbg !636
    #dbg_declare(ptr %i, !637, !DIExpression(), !639)
  store i32 0, ptr %i, align 4, !dbg !639
  br label %for.cond, !dbg !640

for.cond:                                         ; preds = %for.inc9, %entry
  %0 = load i32, ptr %i, align 4, !dbg !641
  %1 = load i32, ptr %n.addr, align 4, !dbg !643
  %cmp = icmp slt i32 %0, %1, !dbg !644
  br i1 %cmp, label %for.body, label %for.end11, !dbg !645

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %j, !646, !DIExpression(), !649)
  store i32 0, ptr %j, align 4, !dbg !649
  br label %for.cond1, !dbg !650

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %j, align 4, !dbg !651
  %3 = load i32, ptr %i, align 4, !dbg !653
  %idxprom = sext i32 %3 to i64, !dbg !654
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !654
  %4 = load i32, ptr %arrayidx, align 4, !dbg !654
  %cmp2 = icmp slt i32 %2, %4, !dbg !655
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !656

for.body3:                                        ; preds = %for.cond1
  %5 = load i32, ptr %j, align 4, !dbg !657
  store i32 %5, ptr %t, align 4, !dbg !658
  br label %for.inc, !dbg !659

for.inc:                                          ; preds = %for.body3
  %6 = load i32, ptr %j, align 4, !dbg !660
  %inc = add nsw i32 %6, 1, !dbg !660
  store i32 %inc, ptr %j, align 4, !dbg !660
  br label %for.cond1, !dbg !661, !llvm.loop !662

for.end:                                          ; preds = %for.cond1
  %7 = load i32, ptr %i, align 4, !dbg !664
  %idxprom4 = sext i32 %7 to i64, !dbg !666
  %arrayidx5 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom4, !dbg !666
  %8 = load i32, ptr %arrayidx5, align 4, !dbg !666
  %cmp6 = icmp sgt i32 %8, 0, !dbg !667
  br i1 %cmp6, label %if.then, label %if.end, !dbg !667

if.then:                                          ; preds = %for.end
  %9 = load i32, ptr %t, align 4, !dbg !668
  %10 = load i32, ptr %i, align 4, !dbg !669
  %idxprom7 = sext i32 %10 to i64, !dbg !670
  %arrayidx8 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom7, !dbg !670
  store i32 %9, ptr %arrayidx8, align 4, !dbg !671
  br label %if.end, !dbg !670

if.end:                                           ; preds = %if.then, %for.end
  br label %for.inc9, !dbg !672

for.inc9:                                         ; preds = %if.end
  %11 = load i32, ptr %i, align 4, !dbg !673
  %inc10 = add nsw i32 %11, 1, !dbg !673
  store i32 %inc10, ptr %i, align 4, !dbg !673
  br label %for.cond, !dbg !674, !llvm.loop !675

for.end11:                                        ; preds = %for.cond
  ret void, !dbg !677
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @own_bits(i32 noundef %n) #0 !dbg !678 {
entry:
  %n.addr = alloca i32, align 4
  %own = alloca %struct.Bits, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !679, !DIExpression(), !680)
    #dbg_declare(ptr %own, !681, !DIExpression(), !682)
  call void @llvm.memset.p0.i64(ptr align 4 %own, i8 0, i64 4, i1 false), !dbg !682
    #dbg_declare(ptr %i, !683, !DIExpression(), !685)
  store i32 0, ptr %i, align 4, !dbg !685
  br label %for.cond, !dbg !686

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !687
  %1 = load i32, ptr %n.addr, align 4, !dbg !689
  %cmp = icmp slt i32 %0, %1, !dbg !690
  br i1 %cmp, label %for.body, label %for.end, !dbg !691

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !692
  %3 = trunc i32 %2 to i8, !dbg !694
  %bf.load = load i8, ptr %own, align 4, !dbg !694
  %bf.value = and i8 %3, 7, !dbg !694
  %bf.clear = and i8 %bf.load, -8, !dbg !694
  %bf.set = or i8 %bf.clear, %bf.value, !dbg !694
  store i8 %bf.set, ptr %own, align 4, !dbg !694
  %bf.result.cast = zext i8 %bf.value to i32, !dbg !694
  %bf.load1 = load i8, ptr %own, align 4, !dbg !695
  %bf.clear2 = and i8 %bf.load1, 7, !dbg !695
  %bf.cast = zext i8 %bf.clear2 to i32, !dbg !695
  %4 = load i32, ptr %i, align 4, !dbg !696
  %idxprom = sext i32 %4 to i64, !dbg !697
  %arrayidx = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom, !dbg !697
  store i32 %bf.cast, ptr %arrayidx, align 4, !dbg !698
  br label %for.inc, !dbg !699

for.inc:                                          ; preds = %for.body
  %5 = load i32, ptr %i, align 4, !dbg !700
  %inc = add nsw i32 %5, 1, !dbg !700
  store i32 %inc, ptr %i, align 4, !dbg !700
  br label %for.cond, !dbg !701, !llvm.loop !702

for.end:                                          ; preds = %for.cond
  ret void, !dbg !704
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @shared_bits(i32 noundef %n) #0 !dbg !705 {
entry:
  %n.addr = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !706, !DIExpression(), !707)
    #dbg_declare(ptr %i, !708, !DIExpression(), !710)
  store i32 0, ptr %i, align 4, !dbg !710
  br label %for.cond, !dbg !711

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !712
  %1 = load i32, ptr %n.addr, align 4, !dbg !714
  %cmp = icmp slt i32 %0, %1, !dbg !715
  br i1 %cmp, label %for.body, label %for.end, !dbg !716

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !717
  %3 = trunc i32 %2 to i8, !dbg !719
  %bf.load = load i8, ptr @bits, align 4, !dbg !719
  %bf.value = and i8 %3, 7, !dbg !719
  %bf.clear = and i8 %bf.load, -8, !dbg !719
  %bf.set = or i8 %bf.clear, %bf.value, !dbg !719
  store i8 %bf.set, ptr @bits, align 4, !dbg !719
  %bf.result.cast = zext i8 %bf.value to i32, !dbg !719
  %bf.load1 = load i8, ptr @bits, align 4, !dbg !720
  %bf.clear2 = and i8 %bf.load1, 7, !dbg !720
  %bf.cast = zext i8 %bf.clear2 to i32, !dbg !720
  %4 = load i32, ptr %i, align 4, !dbg !721
  %idxprom = sext i32 %4 to i64, !dbg !722
  %arrayidx = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom, !dbg !722
  store i32 %bf.cast, ptr %arrayidx, align 4, !dbg !723
  br label %for.inc, !dbg !724

for.inc:                                          ; preds = %for.body
  %5 = load i32, ptr %i, align 4, !dbg !725
  %inc = add nsw i32 %5, 1, !dbg !725
  store i32 %inc, ptr %i, align 4, !dbg !725
  br label %for.cond, !dbg !726, !llvm.loop !727

for.end:                                          ; preds = %for.cond
  ret void, !dbg !729
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @falling_edges(i32 noundef %n) #0 !dbg !730 {
entry:
  %n.addr = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !731, !DIExpression(), !732)
    #dbg_declare(ptr %i, !733, !DIExpression(), !735)
  store i32 0, ptr %i, align 4, !dbg !735
  br label %for.cond, !dbg !736

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !737
  %1 = load i32, ptr %n.addr, align 4, !dbg !739
  %cmp = icmp slt i32 %0, %1, !dbg !740
  br i1 %cmp, label %for.body, label %for.end, !dbg !741

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4, !dbg !742
  %idxprom = sext i32 %2 to i64, !dbg !744
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !744
  %3 = load i32, ptr %arrayidx, align 4, !dbg !744
  %tobool = icmp ne i32 %3, 0, !dbg !744
  br i1 %tobool, label %land.lhs.true, label %if.end, !dbg !745

land.lhs.true:                                    ; preds = %for.body
  %4 = load i32, ptr %i, align 4, !dbg !746
  %add = add nsw i32 %4, 1, !dbg !747
  %idxprom1 = sext i32 %add to i64, !dbg !748
  %arrayidx2 = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom1, !dbg !748
  %5 = load i32, ptr %arrayidx2, align 4, !dbg !748
  %tobool3 = icmp ne i32 %5, 0, !dbg !748
  br i1 %tobool3, label %if.end, label %if.then, !dbg !745

if.then:                                          ; preds = %land.lhs.true
  %6 = load i32, ptr %i, align 4, !dbg !749
  %idxprom4 = sext i32 %6 to i64, !dbg !750
  %arrayidx5 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom4, !dbg !750
  %7 = load i32, ptr %arrayidx5, align 4, !dbg !750
  %8 = load i32, ptr %i, align 4, !dbg !751
  %add6 = add nsw i32 %8, 1, !dbg !752
  %idxprom7 = sext i32 %add6 to i64, !dbg !753
  %arrayidx8 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom7, !dbg !753
  store i32 %7, ptr %arrayidx8, align 4, !dbg !754
  br label %if.end, !dbg !753

if.end:                                           ; preds = %if.then, %land.lhs.true, %for.body
  br label %for.inc, !dbg !755

for.inc:                                          ; preds = %if.end
  %9 = load i32, ptr %i, align 4, !dbg !756
  %inc = add nsw i32 %9, 1, !dbg !756
  store i32 %inc, ptr %i, align 4, !dbg !756
  br label %for.cond, !dbg !757, !llvm.loop !758

for.end:                                          ; preds = %for.cond
  ret void, !dbg !760
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @random_gap(i32 noundef %n, ptr noundef %p) #0 !dbg !761 {
entry:
  %n.addr = alloca i32, align 4
  %p.addr = alloca ptr, align 8
  %gap = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !764, !DIExpression(), !765)
  store ptr %p, ptr %p.addr, align 8
    #dbg_declare(ptr %p.addr, !766, !DIExpression(), !767)
    #dbg_declare(ptr %gap, !768, !DIExpression(), !769)
  %0 = load i32, ptr %n.addr, align 4, !dbg !770
  %call = call i32 @rand(), !dbg !771
  %add = add nsw i32 %0, %call, !dbg !772
  store i32 %add, ptr %gap, align 4, !dbg !769
    #dbg_declare(ptr %i, !773, !DIExpression(), !775)
  store i32 0, ptr %i, align 4, !dbg !775
  br label %for.cond, !dbg !776

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !dbg !777
  %2 = load i32, ptr %n.addr, align 4, !dbg !779
  %cmp = icmp slt i32 %1, %2, !dbg !780
  br i1 %cmp, label %for.body, label %for.end, !dbg !781

for.body:                                         ; preds = %for.cond
  %3 = load ptr, ptr %p.addr, align 8, !dbg !782
  %4 = load i32, ptr %i, align 4, !dbg !783
  %5 = load i32, ptr %gap, align 4, !dbg !784
  %add1 = add nsw i32 %4, %5, !dbg !785
  %idxprom = sext i32 %add1 to i64, !dbg !782
  %arrayidx = getelementptr inbounds i32, ptr %3, i64 %idxprom, !dbg !782
  %6 = load i32, ptr %arrayidx, align 4, !dbg !782
  %7 = load ptr, ptr %p.addr, align 8, !dbg !786
  %8 = load i32, ptr %i, align 4, !dbg !787
  %idxprom2 = sext i32 %8 to i64, !dbg !786
  %arrayidx3 = getelementptr inbounds i32, ptr %7, i64 %idxprom2, !dbg !786
  store i32 %6, ptr %arrayidx3, align 4, !dbg !788
  br label %for.inc, !dbg !786

for.inc:                                          ; preds = %for.body
  %9 = load i32, ptr %i, align 4, !dbg !789
  %inc = add nsw i32 %9, 1, !dbg !789
  store i32 %inc, ptr %i, align 4, !dbg !789
  br label %for.cond, !dbg !790, !llvm.loop !791

for.end:                                          ; preds = %for.cond
  ret void, !dbg !793
}

declare i32 @rand() #4

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @step_loaded_twice(i32 noundef %n, ptr noundef %step, ptr noalias noundef %p) #0 !dbg !794 {
entry:
  %n.addr = alloca i32, align 4
  %step.addr = alloca ptr, align 8
  %p.addr = alloca ptr, align 8
  %by = alloca i64, align 8
  %left = alloca i64, align 8
  %i = alloca i64, align 8
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !801, !DIExpression(), !802)
  store ptr %step, ptr %step.addr, align 8
    #dbg_declare(ptr %step.addr, !803, !DIExpression(), !804)
  store ptr %p, ptr %p.addr, align 8
    #dbg_declare(ptr %p.addr, !805, !DIExpression(), !806)
    #dbg_declare(ptr %by, !807, !DIExpression(), !809)
  %0 = load ptr, ptr %step.addr, align 8, !dbg !810
  %1 = load i32, ptr %0, align 4, !dbg !811
  %conv = sext i32 %1 to i64, !dbg !811
  store i64 %conv, ptr %by, align 8, !dbg !809
    #dbg_declare(ptr %left, !812, !DIExpression(), !814)
  %2 = load i32, ptr %n.addr, align 4, !dbg !815
  %conv1 = sext i32 %2 to i64, !dbg !815
  %3 = load i64, ptr %by, align 8, !dbg !816
  %div = sdiv i64 %conv1, %3, !dbg !817
  store i64 %div, ptr %left, align 8, !dbg !814
    #dbg_declare(ptr %i, !818, !DIExpression(), !819)
  store i64 0, ptr %i, align 8, !dbg !819
  br label %for.cond, !dbg !820

for.cond:                                         ; preds = %for.inc, %entry
  %4 = load i64, ptr %left, align 8, !dbg !821
  %cmp = icmp sgt i64 %4, 0, !dbg !823
  br i1 %cmp, label %for.body, label %for.end, !dbg !824

for.body:                                         ; preds = %for.cond
  %5 = load ptr, ptr %p.addr, align 8, !dbg !825
  %6 = load i64, ptr %i, align 8, !dbg !826
  %7 = load ptr, ptr %step.addr, align 8, !dbg !827
  %8 = load i32, ptr %7, align 4, !dbg !828
  %conv3 = sext i32 %8 to i64, !dbg !828
  %add = add nsw i64 %6, %conv3, !dbg !829
  %arrayidx = getelementptr inbounds float, ptr %5, i64 %add, !dbg !825
  %9 = load float, ptr %arrayidx, align 4, !dbg !825
  %10 = load ptr, ptr %p.addr, align 8, !dbg !830
  %11 = load i64, ptr %i, align 8, !dbg !831
  %arrayidx4 = getelementptr inbounds float, ptr %10, i64 %11, !dbg !830
  store float %9, ptr %arrayidx4, align 4, !dbg !832
  br label %for.inc, !dbg !830

for.inc:                                          ; preds = %for.body
  %12 = load i64, ptr %left, align 8, !dbg !833
  %dec = add nsw i64 %12, -1, !dbg !833
  store i64 %dec, ptr %left, align 8, !dbg !833
  %13 = load i64, ptr %by, align 8, !dbg !834
  %14 = load i64, ptr %i, align 8, !dbg !835
  %add5 = add nsw i64 %14, %13, !dbg !835
  store i64 %add5, ptr %i, align 8, !dbg !835
  br label %for.cond, !dbg !836, !llvm.loop !837

for.end:                                          ; preds = %for.cond
  ret void, !dbg !839
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @any_in_memory(i32 noundef %n) #0 !dbg !840 {
entry:
  %n.addr = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !841, !DIExpression(), !842)
    #dbg_declare(ptr %i, !843, !DIExpression(), !845)
  store i32 0, ptr %i, align 4, !dbg !845
  br label %for.cond, !dbg !846

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !847
  %1 = load i32, ptr %n.addr, align 4, !dbg !849
  %cmp = icmp slt i32 %0, %1, !dbg !850
  br i1 %cmp, label %for.body, label %for.end, !dbg !851

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr @any, align 4, !dbg !852
  %tobool = icmp ne i32 %2, 0, !dbg !852
  br i1 %tobool, label %lor.end, label %lor.rhs, !dbg !853

lor.rhs:                                          ; preds = %for.body
  %3 = load i32, ptr %i, align 4, !dbg !854
  %idxprom = sext i32 %3 to i64, !dbg !855
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !855
  %4 = load i32, ptr %arrayidx, align 4, !dbg !855
  %cmp1 = icmp sgt i32 %4, 3, !dbg !856
  br label %lor.end, !dbg !853

lor.end:                                          ; preds = %lor.rhs, %for.body
  %5 = phi i1 [ true, %for.body ], [ %cmp1, %lor.rhs ]
  %lor.ext = zext i1 %5 to i32, !dbg !853
  store i32 %lor.ext, ptr @any, align 4, !dbg !857
  br label %for.inc, !dbg !858

for.inc:                                          ; preds = %lor.end
  %6 = load i32, ptr %i, align 4, !dbg !859
  %inc = add nsw i32 %6, 1, !dbg !859
  store i32 %inc, ptr %i, align 4, !dbg !859
  br label %for.cond, !dbg !860, !llvm.loop !861

for.end:                                          ; preds = %for.cond
  ret void, !dbg !863
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @any_and_bits(i32 noundef %n) #0 !dbg !864 {
entry:
  %n.addr = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !865, !DIExpression(), !866)
    #dbg_declare(ptr %i, !867, !DIExpression(), !869)
  store i32 0, ptr %i, align 4, !dbg !869
  br label %for.cond, !dbg !870

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !871
  %1 = load i32, ptr %n.addr, align 4, !dbg !873
  %cmp = icmp slt i32 %0, %1, !dbg !874
  br i1 %cmp, label %for.body, label %for.end, !dbg !875

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr @any, align 4, !dbg !876
  %tobool = icmp ne i32 %2, 0, !dbg !876
  br i1 %tobool, label %lor.end, label %lor.rhs, !dbg !878

lor.rhs:                                          ; preds = %for.body
  %3 = load i32, ptr %i, align 4, !dbg !879
  %idxprom = sext i32 %3 to i64, !dbg !880
  %arrayidx = getelementptr inbounds [64 x i32], ptr @a, i64 0, i64 %idxprom, !dbg !880
  %4 = load i32, ptr %arrayidx, align 4, !dbg !880
  %cmp1 = icmp sgt i32 %4, 3, !dbg !881
  br label %lor.end, !dbg !878

lor.end:                                          ; preds = %lor.rhs, %for.body
  %5 = phi i1 [ true, %for.body ], [ %cmp1, %lor.rhs ]
  %lor.ext = zext i1 %5 to i32, !dbg !878
  store i32 %lor.ext, ptr @any, align 4, !dbg !882
  %6 = load i32, ptr %i, align 4, !dbg !883
  %idxprom2 = sext i32 %6 to i64, !dbg !884
  %arrayidx3 = getelementptr inbounds [64 x i32], ptr @b, i64 0, i64 %idxprom2, !dbg !884
  %7 = load i32, ptr %arrayidx3, align 4, !dbg !884
  %8 = load i32, ptr @any, align 4, !dbg !885
  %or = or i32 %8, %7, !dbg !885
  store i32 %or, ptr @any, align 4, !dbg !885
  br label %for.inc, !dbg !886

for.inc:                                          ; preds = %lor.end
  %9 = load i32, ptr %i, align 4, !dbg !887
  %inc = add nsw i32 %9, 1, !dbg !887
  store i32 %inc, ptr %i, align 4, !dbg !887
  br label %for.cond, !dbg !888, !llvm.loop !889

for.end:                                          ; preds = %for.cond
  ret void, !dbg !891
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #2 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nounwind }
attributes #6 = { nounwind willreturn memory(none) }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!27, !28, !29, !30, !31, !32, !33}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "b", scope: !2, file: !3, line: 4, type: !9, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !4, globals: !6, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "variables.c", directory: ".", checksumkind: CSK_MD5, checksum: "25cd3a90331734277086ecd2a8983a4f")
!4 = !{!5}
!5 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!6 = !{!7, !0, !13, !18, !25}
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
!27 = !{i32 7, !"Dwarf Version", i32 5}
!28 = !{i32 2, !"Debug Info Version", i32 3}
!29 = !{i32 1, !"wchar_size", i32 4}
!30 = !{i32 8, !"PIC Level", i32 2}
!31 = !{i32 7, !"PIE Level", i32 2}
!32 = !{i32 7, !"uwtable", i32 2}
!33 = !{i32 7, !"frame-pointer", i32 2}
!34 = distinct !DISubprogram(name: "last_counter", scope: !3, file: !3, line: 7, type: !35, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !37)
!35 = !DISubroutineType(types: !36)
!36 = !{!10, !10}
!37 = !{}
!38 = !DILocalVariable(name: "n", arg: 1, scope: !34, file: !3, line: 7, type: !10)
!39 = !DILocation(line: 7, column: 22, scope: !34)
!40 = !DILocalVariable(name: "t", scope: !34, file: !3, line: 8, type: !10)
!41 = !DILocation(line: 8, column: 7, scope: !34)
!42 = !DILocalVariable(name: "i", scope: !43, file: !3, line: 9, type: !10)
!43 = distinct !DILexicalBlock(scope: !34, file: !3, line: 9, column: 3)
!44 = !DILocation(line: 9, column: 12, scope: !43)
!45 = !DILocation(line: 9, column: 8, scope: !43)
!46 = !DILocation(line: 9, column: 19, scope: !47)
!47 = distinct !DILexicalBlock(scope: !43, file: !3, line: 9, column: 3)
!48 = !DILocation(line: 9, column: 23, scope: !47)
!49 = !DILocation(line: 9, column: 21, scope: !47)
!50 = !DILocation(line: 9, column: 3, scope: !43)
!51 = !DILocation(line: 9, column: 35, scope: !47)
!52 = !DILocation(line: 9, column: 33, scope: !47)
!53 = !DILocation(line: 9, column: 31, scope: !47)
!54 = !DILocation(line: 9, column: 27, scope: !47)
!55 = !DILocation(line: 9, column: 3, scope: !47)
!56 = distinct !{!56, !50, !57, !58}
!57 = !DILocation(line: 9, column: 35, scope: !43)
!58 = !{!"llvm.loop.mustprogress"}
!59 = !DILocation(line: 10, column: 10, scope: !34)
!60 = !DILocation(line: 10, column: 3, scope: !34)
!61 = distinct !DISubprogram(name: "set_late", scope: !3, file: !3, line: 13, type: !62, scopeLine: 13, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !37)
!62 = !DISubroutineType(types: !63)
!63 = !{null, !10}
!64 = !DILocalVariable(name: "n", arg: 1, scope: !61, file: !3, line: 13, type: !10)
!65 = !DILocation(line: 13, column: 19, scope: !61)
!66 = !DILocalVariable(name: "t", scope: !61, file: !3, line: 14, type: !10)
!67 = !DILocation(line: 14, column: 7, scope: !61)
!68 = !DILocalVariable(name: "i", scope: !69, file: !3, line: 15, type: !10)
!69 = distinct !DILexicalBlock(scope: !61, file: !3, line: 15, column: 3)
!70 = !DILocation(line: 15, column: 12, scope: !69)
!71 = !DILocation(line: 15, column: 8, scope: !69)
!72 = !DILocation(line: 15, column: 19, scope: !73)
!73 = distinct !DILexicalBlock(scope: !69, file: !3, line: 15, column: 3)
!74 = !DILocation(line: 15, column: 23, scope: !73)
!75 = !DILocation(line: 15, column: 21, scope: !73)
!76 = !DILocation(line: 15, column: 3, scope: !69)
!77 = !DILocation(line: 16, column: 9, scope: !78)
!78 = distinct !DILexicalBlock(scope: !79, file: !3, line: 16, column: 9)
!79 = distinct !DILexicalBlock(scope: !73, file: !3, line: 15, column: 31)
!80 = !DILocation(line: 16, column: 11, scope: !78)
!81 = !DILocation(line: 16, column: 23, scope: !78)
!82 = !DILocation(line: 16, column: 18, scope: !78)
!83 = !DILocation(line: 16, column: 16, scope: !78)
!84 = !DILocation(line: 16, column: 21, scope: !78)
!85 = !DILocation(line: 17, column: 9, scope: !79)
!86 = !DILocation(line: 17, column: 7, scope: !79)
!87 = !DILocation(line: 18, column: 3, scope: !79)
!88 = !DILocation(line: 15, column: 27, scope: !73)
!89 = !DILocation(line: 15, column: 3, scope: !73)
!90 = distinct !{!90, !76, !91, !58}
!91 = !DILocation(line: 18, column: 3, scope: !69)
!92 = !DILocation(line: 19, column: 1, scope: !61)
!93 = distinct !DISubprogram(name: "all_positive", scope: !3, file: !3, line: 21, type: !35, scopeLine: 21, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !37)
!94 = !DILocalVariable(name: "n", arg: 1, scope: !93, file: !3, line: 21, type: !10)
!95 = !DILocation(line: 21, column: 22, scope: !93)
!96 = !DILocalVariable(name: "ok", scope: !93, file: !3, line: 22, type: !10)
!97 = !DILocation(line: 22, column: 7, scope: !93)
!98 = !DILocalVariable(name: "i", scope: !99, file: !3, line: 23, type: !10)
!99 = distinct !DILexicalBlock(scope: !93, file: !3, line: 23, column: 3)
!100 = !DILocation(line: 23, column: 12, scope: !99)
!101 = !DILocation(line: 23, column: 8, scope: !99)
!102 = !DILocation(line: 23, column: 19, scope: !103)
!103 = distinct !DILexicalBlock(scope: !99, file: !3, line: 23, column: 3)
!104 = !DILocation(line: 23, column: 23, scope: !103)
!105 = !DILocation(line: 23, column: 21, scope: !103)
!106 = !DILocation(line: 23, column: 3, scope: !99)
!107 = !DILocation(line: 23, column: 36, scope: !103)
!108 = !DILocation(line: 23, column: 39, scope: !103)
!109 = !DILocation(line: 23, column: 44, scope: !103)
!110 = !DILocation(line: 23, column: 42, scope: !103)
!111 = !DILocation(line: 23, column: 47, scope: !103)
!112 = !DILocation(line: 0, scope: !103)
!113 = !DILocation(line: 23, column: 34, scope: !103)
!114 = !DILocation(line: 23, column: 31, scope: !103)
!115 = !DILocation(line: 23, column: 27, scope: !103)
!116 = !DILocation(line: 23, column: 3, scope: !103)
!117 = distinct !{!117, !106, !118, !58}
!118 = !DILocation(line: 23, column: 49, scope: !99)
!119 = !DILocation(line: 24, column: 10, scope: !93)
!120 = !DILocation(line: 24, column: 3, scope: !93)
!121 = distinct !DISubprogram(name: "any_negative", scope: !3, file: !3, line: 27, type: !122, scopeLine: 27, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !37)
!122 = !DISubroutineType(types: !123)
!123 = !{!124, !10}
!124 = !DIBasicType(name: "_Bool", size: 8, encoding: DW_ATE_boolean)
!125 = !DILocalVariable(name: "n", arg: 1, scope: !121, file: !3, line: 27, type: !10)
!126 = !DILocation(line: 27, column: 24, scope: !121)
!127 = !DILocalVariable(name: "any", scope: !121, file: !3, line: 28, type: !124)
!128 = !DILocation(line: 28, column: 9, scope: !121)
!129 = !DILocalVariable(name: "i", scope: !130, file: !3, line: 29, type: !10)
!130 = distinct !DILexicalBlock(scope: !121, file: !3, line: 29, column: 3)
!131 = !DILocation(line: 29, column: 12, scope: !130)
!132 = !DILocation(line: 29, column: 8, scope: !130)
!133 = !DILocation(line: 29, column: 19, scope: !134)
!134 = distinct !DILexicalBlock(scope: !130, file: !3, line: 29, column: 3)
!135 = !DILocation(line: 29, column: 23, scope: !134)
!136 = !DILocation(line: 29, column: 21, scope: !134)
!137 = !DILocation(line: 29, column: 3, scope: !130)
!138 = !DILocation(line: 29, column: 37, scope: !134)
!139 = !DILocation(line: 29, column: 41, scope: !134)
!140 = !DILocation(line: 29, column: 46, scope: !134)
!141 = !DILocation(line: 29, column: 44, scope: !134)
!142 = !DILocation(line: 29, column: 49, scope: !134)
!143 = !DILocation(line: 29, column: 35, scope: !134)
!144 = !DILocation(line: 29, column: 31, scope: !134)
!145 = !DILocation(line: 29, column: 27, scope: !134)
!146 = !DILocation(line: 29, column: 3, scope: !134)
!147 = distinct !{!147, !137, !148, !58}
!148 = !DILocation(line: 29, column: 51, scope: !130)
!149 = !DILocation(line: 30, column: 10, scope: !121)
!150 = !DILocation(line: 30, column: 3, scope: !121)
!151 = distinct !DISubprogram(name: "so_far", scope: !3, file: !3, line: 33, type: !62, scopeLine: 33, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !37)
!152 = !DILocalVariable(name: "n", arg: 1, scope: !151, file: !3, line: 33, type: !10)
!153 = !DILocation(line: 33, column: 17, scope: !151)
!154 = !DILocalVariable(name: "ok", scope: !151, file: !3, line: 34, type: !10)
!155 = !DILocation(line: 34, column: 7, scope: !151)
!156 = !DILocalVariable(name: "i", scope: !157, file: !3, line: 35, type: !10)
!157 = distinct !DILexicalBlock(scope: !151, file: !3, line: 35, column: 3)
!158 = !DILocation(line: 35, column: 12, scope: !157)
!159 = !DILocation(line: 35, column: 8, scope: !157)
!160 = !DILocation(line: 35, column: 19, scope: !161)
!161 = distinct !DILexicalBlock(scope: !157, file: !3, line: 35, column: 3)
!162 = !DILocation(line: 35, column: 23, scope: !161)
!163 = !DILocation(line: 35, column: 21, scope: !161)
!164 = !DILocation(line: 35, column: 3, scope: !157)
!165 = !DILocation(line: 35, column: 43, scope: !161)
!166 = !DILocation(line: 35, column: 46, scope: !161)
!167 = !DILocation(line: 35, column: 51, scope: !161)
!168 = !DILocation(line: 35, column: 49, scope: !161)
!169 = !DILocation(line: 35, column: 54, scope: !161)
!170 = !DILocation(line: 0, scope: !161)
!171 = !DILocation(line: 35, column: 41, scope: !161)
!172 = !DILocation(line: 35, column: 33, scope: !161)
!173 = !DILocation(line: 35, column: 31, scope: !161)
!174 = !DILocation(line: 35, column: 36, scope: !161)
!175 = !DILocation(line: 35, column: 27, scope: !161)
!176 = !DILocation(line: 35, column: 3, scope: !161)
!177 = distinct !{!177, !164, !178, !58}
!178 = !DILocation(line: 35, column: 56, scope: !157)
!179 = !DILocation(line: 36, column: 1, scope: !151)
!180 = distinct !DISubprogram(name: "declared_inside", scope: !3, file: !3, line: 38, type: !62, scopeLine: 38, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !37)
!181 = !DILocalVariable(name: "n", arg: 1, scope: !180, file: !3, line: 38, type: !10)
!182 = !DILocation(line: 38, column: 26, scope: !180)
!183 = !DILocalVariable(name: "i", scope: !184, file: !3, line: 39, type: !10)
!184 = distinct !DILexicalBlock(scope: !180, file: !3, line: 39, column: 3)
!185 = !DILocation(line: 39, column: 12, scope: !184)
!186 = !DILocation(line: 39, column: 8, scope: !184)
!187 = !DILocation(line: 39, column: 19, scope: !188)
!188 = distinct !DILexicalBlock(scope: !184, file: !3, line: 39, column: 3)
!189 = !DILocation(line: 39, column: 23, scope: !188)
!190 = !DILocation(line: 39, column: 21, scope: !188)
!191 = !DILocation(line: 39, column: 3, scope: !184)
!192 = !DILocalVariable(name: "t", scope: !193, file: !3, line: 40, type: !194)
!193 = distinct !DILexicalBlock(scope: !188, file: !3, line: 39, column: 31)
!194 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, size: 256, elements: !195)
!195 = !{!196}
!196 = !DISubrange(count: 8)
!197 = !DILocation(line: 40, column: 9, scope: !193)
!198 = !DILocation(line: 41, column: 19, scope: !193)
!199 = !DILocation(line: 41, column: 9, scope: !193)
!200 = !DILocation(line: 41, column: 7, scope: !193)
!201 = !DILocation(line: 41, column: 12, scope: !193)
!202 = !DILocation(line: 41, column: 5, scope: !193)
!203 = !DILocation(line: 41, column: 17, scope: !193)
!204 = !DILocation(line: 42, column: 16, scope: !193)
!205 = !DILocation(line: 42, column: 14, scope: !193)
!206 = !DILocation(line: 42, column: 19, scope: !193)
!207 = !DILocation(line: 42, column: 12, scope: !193)
!208 = !DILocation(line: 42, column: 7, scope: !193)
!209 = !DILocation(line: 42, column: 5, scope: !193)
!210 = !DILocation(line: 42, column: 10, scope: !193)
!211 = !DILocation(line: 43, column: 3, scope: !193)
!212 = !DILocation(line: 39, column: 27, scope: !188)
!213 = !DILocation(line: 39, column: 3, scope: !188)
!214 = distinct !{!214, !191, !215, !58}
!215 = !DILocation(line: 43, column: 3, scope: !184)
!216 = !DILocation(line: 44, column: 1, scope: !180)
!217 = distinct !DISubprogram(name: "declared_outside", scope: !3, file: !3, line: 46, type: !62, scopeLine: 46, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !37)
!218 = !DILocalVariable(name: "n", arg: 1, scope: !217, file: !3, line: 46, type: !10)
!219 = !DILocation(line: 46, column: 27, scope: !217)
!220 = !DILocalVariable(name: "t", scope: !217, file: !3, line: 47, type: !194)
!221 = !DILocation(line: 47, column: 7, scope: !217)
!222 = !DILocalVariable(name: "i", scope: !223, file: !3, line: 48, type: !10)
!223 = distinct !DILexicalBlock(scope: !217, file: !3, line: 48, column: 3)
!224 = !DILocation(line: 48, column: 12, scope: !223)
!225 = !DILocation(line: 48, column: 8, scope: !223)
!226 = !DILocation(line: 48, column: 19, scope: !227)
!227 = distinct !DILexicalBlock(scope: !223, file: !3, line: 48, column: 3)
!228 = !DILocation(line: 48, column: 23, scope: !227)
!229 = !DILocation(line: 48, column: 21, scope: !227)
!230 = !DILocation(line: 48, column: 3, scope: !223)
!231 = !DILocation(line: 49, column: 19, scope: !232)
!232 = distinct !DILexicalBlock(scope: !227, file: !3, line: 48, column: 31)
!233 = !DILocation(line: 49, column: 9, scope: !232)
!234 = !DILocation(line: 49, column: 7, scope: !232)
!235 = !DILocation(line: 49, column: 12, scope: !232)
!236 = !DILocation(line: 49, column: 5, scope: !232)
!237 = !DILocation(line: 49, column: 17, scope: !232)
!238 = !DILocation(line: 50, column: 12, scope: !232)
!239 = !DILocation(line: 50, column: 7, scope: !232)
!240 = !DILocation(line: 50, column: 5, scope: !232)
!241 = !DILocation(line: 50, column: 10, scope: !232)
!242 = !DILocation(line: 51, column: 3, scope: !232)
!243 = !DILocation(line: 48, column: 27, scope: !227)
!244 = !DILocation(line: 48, column: 3, scope: !227)
!245 = distinct !{!245, !230, !246, !58}
!246 = !DILocation(line: 51, column: 3, scope: !223)
!247 = !DILocation(line: 52, column: 1, scope: !217)
!248 = distinct !DISubprogram(name: "reads_errno", scope: !3, file: !3, line: 54, type: !249, scopeLine: 54, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !37)
!249 = !DISubroutineType(types: !250)
!250 = !{null, !10, !251}
!251 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !252)
!252 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !253, size: 64)
!253 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!254 = !DILocalVariable(name: "n", arg: 1, scope: !248, file: !3, line: 54, type: !10)
!255 = !DILocation(line: 54, column: 22, scope: !248)
!256 = !DILocalVariable(name: "x", arg: 2, scope: !248, file: !3, line: 54, type: !251)
!257 = !DILocation(line: 54, column: 42, scope: !248)
!258 = !DILocalVariable(name: "i", scope: !259, file: !3, line: 55, type: !10)
!259 = distinct !DILexicalBlock(scope: !248, file: !3, line: 55, column: 3)
!260 = !DILocation(line: 55, column: 12, scope: !259)
!261 = !DILocation(line: 55, column: 8, scope: !259)
!262 = !DILocation(line: 55, column: 19, scope: !263)
!263 = distinct !DILexicalBlock(scope: !259, file: !3, line: 55, column: 3)
!264 = !DILocation(line: 55, column: 23, scope: !263)
!265 = !DILocation(line: 55, column: 21, scope: !263)
!266 = !DILocation(line: 55, column: 3, scope: !259)
!267 = !DILocation(line: 55, column: 42, scope: !263)
!268 = !DILocation(line: 55, column: 44, scope: !263)
!269 = !DILocation(line: 55, column: 38, scope: !263)
!270 = !DILocation(line: 55, column: 31, scope: !263)
!271 = !DILocation(line: 55, column: 33, scope: !263)
!272 = !DILocation(line: 55, column: 36, scope: !263)
!273 = !DILocation(line: 55, column: 56, scope: !263)
!274 = !DILocation(line: 55, column: 51, scope: !263)
!275 = !DILocation(line: 55, column: 49, scope: !263)
!276 = !DILocation(line: 55, column: 54, scope: !263)
!277 = !DILocation(line: 55, column: 27, scope: !263)
!278 = !DILocation(line: 55, column: 3, scope: !263)
!279 = distinct !{!279, !266, !280, !58}
!280 = !DILocation(line: 55, column: 56, scope: !259)
!281 = !DILocation(line: 56, column: 1, scope: !248)
!282 = distinct !DISubprogram(name: "next_door", scope: !3, file: !3, line: 58, type: !283, scopeLine: 58, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !37)
!283 = !DISubroutineType(types: !284)
!284 = !{null, !10, !285, !285}
!285 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !10, size: 64)
!286 = !DILocalVariable(name: "n", arg: 1, scope: !282, file: !3, line: 58, type: !10)
!287 = !DILocation(line: 58, column: 20, scope: !282)
!288 = !DILocalVariable(name: "p", arg: 2, scope: !282, file: !3, line: 58, type: !285)
!289 = !DILocation(line: 58, column: 28, scope: !282)
!290 = !DILocalVariable(name: "q", arg: 3, scope: !282, file: !3, line: 58, type: !285)
!291 = !DILocation(line: 58, column: 36, scope: !282)
!292 = !DILocation(line: 59, column: 7, scope: !293)
!293 = distinct !DILexicalBlock(scope: !282, file: !3, line: 59, column: 7)
!294 = !DILocation(line: 59, column: 12, scope: !293)
!295 = !DILocation(line: 59, column: 14, scope: !293)
!296 = !DILocation(line: 59, column: 9, scope: !293)
!297 = !DILocalVariable(name: "i", scope: !298, file: !3, line: 60, type: !10)
!298 = distinct !DILexicalBlock(scope: !293, file: !3, line: 60, column: 5)
!299 = !DILocation(line: 60, column: 14, scope: !298)
!300 = !DILocation(line: 60, column: 10, scope: !298)
!301 = !DILocation(line: 60, column: 21, scope: !302)
!302 = distinct !DILexicalBlock(scope: !298, file: !3, line: 60, column: 5)
!303 = !DILocation(line: 60, column: 25, scope: !302)
!304 = !DILocation(line: 60, column: 23, scope: !302)
!305 = !DILocation(line: 60, column: 5, scope: !298)
!306 = !DILocation(line: 60, column: 40, scope: !302)
!307 = !DILocation(line: 60, column: 42, scope: !302)
!308 = !DILocation(line: 60, column: 33, scope: !302)
!309 = !DILocation(line: 60, column: 35, scope: !302)
!310 = !DILocation(line: 60, column: 38, scope: !302)
!311 = !DILocation(line: 60, column: 29, scope: !302)
!312 = !DILocation(line: 60, column: 5, scope: !302)
!313 = distinct !{!313, !305, !314, !58}
!314 = !DILocation(line: 60, column: 43, scope: !298)
!315 = !DILocation(line: 61, column: 1, scope: !282)
!316 = distinct !DISubprogram(name: "moved_there", scope: !3, file: !3, line: 63, type: !283, scopeLine: 63, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !37)
!317 = !DILocalVariable(name: "n", arg: 1, scope: !316, file: !3, line: 63, type: !10)
!318 = !DILocation(line: 63, column: 22, scope: !316)
!319 = !DILocalVariable(name: "p", arg: 2, scope: !316, file: !3, line: 63, type: !285)
!320 = !DILocation(line: 63, column: 30, scope: !316)
!321 = !DILocalVariable(name: "q", arg: 3, scope: !316, file: !3, line: 63, type: !285)
!322 = !DILocation(line: 63, column: 38, scope: !316)
!323 = !DILocation(line: 64, column: 8, scope: !316)
!324 = !DILocation(line: 64, column: 12, scope: !316)
!325 = !DILocation(line: 64, column: 10, scope: !316)
!326 = !DILocation(line: 64, column: 14, scope: !316)
!327 = !DILocation(line: 64, column: 5, scope: !316)
!328 = !DILocalVariable(name: "i", scope: !329, file: !3, line: 65, type: !10)
!329 = distinct !DILexicalBlock(scope: !316, file: !3, line: 65, column: 3)
!330 = !DILocation(line: 65, column: 12, scope: !329)
!331 = !DILocation(line: 65, column: 8, scope: !329)
!332 = !DILocation(line: 65, column: 19, scope: !333)
!333 = distinct !DILexicalBlock(scope: !329, file: !3, line: 65, column: 3)
!334 = !DILocation(line: 65, column: 23, scope: !333)
!335 = !DILocation(line: 65, column: 21, scope: !333)
!336 = !DILocation(line: 65, column: 3, scope: !329)
!337 = !DILocation(line: 65, column: 38, scope: !333)
!338 = !DILocation(line: 65, column: 40, scope: !333)
!339 = !DILocation(line: 65, column: 31, scope: !333)
!340 = !DILocation(line: 65, column: 33, scope: !333)
!341 = !DILocation(line: 65, column: 36, scope: !333)
!342 = !DILocation(line: 65, column: 27, scope: !333)
!343 = !DILocation(line: 65, column: 3, scope: !333)
!344 = distinct !{!344, !336, !345, !58}
!345 = !DILocation(line: 65, column: 41, scope: !329)
!346 = !DILocation(line: 66, column: 1, scope: !316)
!347 = distinct !DISubprogram(name: "set_twice", scope: !3, file: !3, line: 68, type: !62, scopeLine: 68, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !37)
!348 = !DILocalVariable(name: "n", arg: 1, scope: !347, file: !3, line: 68, type: !10)
!349 = !DILocation(line: 68, column: 20, scope: !347)
!350 = !DILocalVariable(name: "t", scope: !347, file: !3, line: 69, type: !10)
!351 = !DILocation(line: 69, column: 7, scope: !347)
!352 = !DILocalVariable(name: "i", scope: !353, file: !3, line: 70, type: !10)
!353 = distinct !DILexicalBlock(scope: !347, file: !3, line: 70, column: 3)
!354 = !DILocation(line: 70, column: 12, scope: !353)
!355 = !DILocation(line: 70, column: 8, scope: !353)
!356 = !DILocation(line: 70, column: 19, scope: !357)
!357 = distinct !DILexicalBlock(scope: !353, file: !3, line: 70, column: 3)
!358 = !DILocation(line: 70, column: 23, scope: !357)
!359 = !DILocation(line: 70, column: 21, scope: !357)
!360 = !DILocation(line: 70, column: 3, scope: !353)
!361 = !DILocation(line: 71, column: 9, scope: !362)
!362 = distinct !DILexicalBlock(scope: !363, file: !3, line: 71, column: 9)
!363 = distinct !DILexicalBlock(scope: !357, file: !3, line: 70, column: 31)
!364 = !DILocation(line: 71, column: 11, scope: !362)
!365 = !DILocation(line: 71, column: 22, scope: !362)
!366 = !DILocation(line: 71, column: 20, scope: !362)
!367 = !DILocation(line: 71, column: 18, scope: !362)
!368 = !DILocation(line: 71, column: 16, scope: !362)
!369 = !DILocation(line: 72, column: 9, scope: !370)
!370 = distinct !DILexicalBlock(scope: !363, file: !3, line: 72, column: 9)
!371 = !DILocation(line: 72, column: 11, scope: !370)
!372 = !DILocation(line: 72, column: 24, scope: !370)
!373 = !DILocation(line: 72, column: 22, scope: !370)
!374 = !DILocation(line: 72, column: 17, scope: !370)
!375 = !DILocation(line: 73, column: 3, scope: !363)
!376 = !DILocation(line: 70, column: 27, scope: !357)
!377 = !DILocation(line: 70, column: 3, scope: !357)
!378 = distinct !{!378, !360, !379, !58}
!379 = !DILocation(line: 73, column: 3, scope: !353)
!380 = !DILocation(line: 74, column: 1, scope: !347)
!381 = distinct !DISubprogram(name: "four_arrays", scope: !3, file: !3, line: 76, type: !382, scopeLine: 76, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !37)
!382 = !DISubroutineType(types: !383)
!383 = !{null, !10, !285, !285, !285, !285}
!384 = !DILocalVariable(name: "n", arg: 1, scope: !381, file: !3, line: 76, type: !10)
!385 = !DILocation(line: 76, column: 22, scope: !381)
!386 = !DILocalVariable(name: "p", arg: 2, scope: !381, file: !3, line: 76, type: !285)
!387 = !DILocation(line: 76, column: 30, scope: !381)
!388 = !DILocalVariable(name: "q", arg: 3, scope: !381, file: !3, line: 76, type: !285)
!389 = !DILocation(line: 76, column: 38, scope: !381)
!390 = !DILocalVariable(name: "x", arg: 4, scope: !381, file: !3, line: 76, type: !285)
!391 = !DILocation(line: 76, column: 46, scope: !381)
!392 = !DILocalVariable(name: "y", arg: 5, scope: !381, file: !3, line: 76, type: !285)
!393 = !DILocation(line: 76, column: 54, scope: !381)
!394 = !DILocalVariable(name: "i", scope: !395, file: !3, line: 77, type: !10)
!395 = distinct !DILexicalBlock(scope: !381, file: !3, line: 77, column: 3)
!396 = !DILocation(line: 77, column: 12, scope: !395)
!397 = !DILocation(line: 77, column: 8, scope: !395)
!398 = !DILocation(line: 77, column: 19, scope: !399)
!399 = distinct !DILexicalBlock(scope: !395, file: !3, line: 77, column: 3)
!400 = !DILocation(line: 77, column: 23, scope: !399)
!401 = !DILocation(line: 77, column: 21, scope: !399)
!402 = !DILocation(line: 77, column: 3, scope: !395)
!403 = !DILocation(line: 77, column: 38, scope: !399)
!404 = !DILocation(line: 77, column: 40, scope: !399)
!405 = !DILocation(line: 77, column: 31, scope: !399)
!406 = !DILocation(line: 77, column: 33, scope: !399)
!407 = !DILocation(line: 77, column: 36, scope: !399)
!408 = !DILocation(line: 77, column: 51, scope: !399)
!409 = !DILocation(line: 77, column: 53, scope: !399)
!410 = !DILocation(line: 77, column: 44, scope: !399)
!411 = !DILocation(line: 77, column: 46, scope: !399)
!412 = !DILocation(line: 77, column: 49, scope: !399)
!413 = !DILocation(line: 77, column: 27, scope: !399)
!414 = !DILocation(line: 77, column: 3, scope: !399)
!415 = distinct !{!415, !402, !416, !58}
!416 = !DILocation(line: 77, column: 54, scope: !395)
!417 = !DILocation(line: 78, column: 1, scope: !381)
!418 = distinct !DISubprogram(name: "shifted", scope: !3, file: !3, line: 80, type: !419, scopeLine: 80, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !37)
!419 = !DISubroutineType(types: !420)
!420 = !{null, !10, !10}
!421 = !DILocalVariable(name: "n", arg: 1, scope: !418, file: !3, line: 80, type: !10)
!422 = !DILocation(line: 80, column: 18, scope: !418)
!423 = !DILocalVariable(name: "by", arg: 2, scope: !418, file: !3, line: 80, type: !10)
!424 = !DILocation(line: 80, column: 25, scope: !418)
!425 = !DILocalVariable(name: "i", scope: !426, file: !3, line: 81, type: !10)
!426 = distinct !DILexicalBlock(scope: !418, file: !3, line: 81, column: 3)
!427 = !DILocation(line: 81, column: 12, scope: !426)
!428 = !DILocation(line: 81, column: 8, scope: !426)
!429 = !DILocation(line: 81, column: 19, scope: !430)
!430 = distinct !DILexicalBlock(scope: !426, file: !3, line: 81, column: 3)
!431 = !DILocation(line: 81, column: 23, scope: !430)
!432 = !DILocation(line: 81, column: 21, scope: !430)
!433 = !DILocation(line: 81, column: 3, scope: !426)
!434 = !DILocation(line: 81, column: 40, scope: !430)
!435 = !DILocation(line: 81, column: 44, scope: !430)
!436 = !DILocation(line: 81, column: 42, scope: !430)
!437 = !DILocation(line: 81, column: 38, scope: !430)
!438 = !DILocation(line: 81, column: 33, scope: !430)
!439 = !DILocation(line: 81, column: 31, scope: !430)
!440 = !DILocation(line: 81, column: 36, scope: !430)
!441 = !DILocation(line: 81, column: 27, scope: !430)
!442 = !DILocation(line: 81, column: 3, scope: !430)
!443 = distinct !{!443, !433, !444, !58}
!444 = !DILocation(line: 81, column: 46, scope: !426)
!445 = !DILocation(line: 82, column: 1, scope: !418)
!446 = distinct !DISubprogram(name: "within_reach", scope: !3, file: !3, line: 84, type: !283, scopeLine: 84, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !37)
!447 = !DILocalVariable(name: "n", arg: 1, scope: !446, file: !3, line: 84, type: !10)
!448 = !DILocation(line: 84, column: 23, scope: !446)
!449 = !DILocalVariable(name: "p", arg: 2, scope: !446, file: !3, line: 84, type: !285)
!450 = !DILocation(line: 84, column: 31, scope: !446)
!451 = !DILocalVariable(name: "q", arg: 3, scope: !446, file: !3, line: 84, type: !285)
!452 = !DILocation(line: 84, column: 39, scope: !446)
!453 = !DILocation(line: 85, column: 7, scope: !454)
!454 = distinct !DILexicalBlock(scope: !446, file: !3, line: 85, column: 7)
!455 = !DILocation(line: 85, column: 11, scope: !454)
!456 = !DILocation(line: 85, column: 9, scope: !454)
!457 = !DILocation(line: 85, column: 13, scope: !454)
!458 = !DILocation(line: 85, column: 16, scope: !454)
!459 = !DILocation(line: 85, column: 20, scope: !454)
!460 = !DILocation(line: 85, column: 18, scope: !454)
!461 = !DILocation(line: 85, column: 24, scope: !454)
!462 = !DILocation(line: 85, column: 22, scope: !454)
!463 = !DILocalVariable(name: "i", scope: !464, file: !3, line: 86, type: !10)
!464 = distinct !DILexicalBlock(scope: !454, file: !3, line: 86, column: 5)
!465 = !DILocation(line: 86, column: 14, scope: !464)
!466 = !DILocation(line: 86, column: 10, scope: !464)
!467 = !DILocation(line: 86, column: 21, scope: !468)
!468 = distinct !DILexicalBlock(scope: !464, file: !3, line: 86, column: 5)
!469 = !DILocation(line: 86, column: 25, scope: !468)
!470 = !DILocation(line: 86, column: 23, scope: !468)
!471 = !DILocation(line: 86, column: 5, scope: !464)
!472 = !DILocation(line: 86, column: 40, scope: !468)
!473 = !DILocation(line: 86, column: 42, scope: !468)
!474 = !DILocation(line: 86, column: 33, scope: !468)
!475 = !DILocation(line: 86, column: 35, scope: !468)
!476 = !DILocation(line: 86, column: 38, scope: !468)
!477 = !DILocation(line: 86, column: 29, scope: !468)
!478 = !DILocation(line: 86, column: 5, scope: !468)
!479 = distinct !{!479, !471, !480, !58}
!480 = !DILocation(line: 86, column: 43, scope: !464)
!481 = !DILocation(line: 87, column: 1, scope: !446)
!482 = distinct !DISubprogram(name: "out_of_reach", scope: !3, file: !3, line: 89, type: !283, scopeLine: 89, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !37)
!483 = !DILocalVariable(name: "n", arg: 1, scope: !482, file: !3, line: 89, type: !10)
!484 = !DILocation(line: 89, column: 23, scope: !482)
!485 = !DILocalVariable(name: "p", arg: 2, scope: !482, file: !3, line: 89, type: !285)
!486 = !DILocation(line: 89, column: 31, scope: !482)
!487 = !DILocalVariable(name: "q", arg: 3, scope: !482, file: !3, line: 89, type: !285)
!488 = !DILocation(line: 89, column: 39, scope: !482)
!489 = !DILocation(line: 90, column: 7, scope: !490)
!490 = distinct !DILexicalBlock(scope: !482, file: !3, line: 90, column: 7)
!491 = !DILocation(line: 90, column: 12, scope: !490)
!492 = !DILocation(line: 90, column: 9, scope: !490)
!493 = !DILocation(line: 90, column: 14, scope: !490)
!494 = !DILocation(line: 90, column: 17, scope: !490)
!495 = !DILocation(line: 90, column: 21, scope: !490)
!496 = !DILocation(line: 90, column: 19, scope: !490)
!497 = !DILocation(line: 90, column: 26, scope: !490)
!498 = !DILocation(line: 90, column: 23, scope: !490)
!499 = !DILocalVariable(name: "i", scope: !500, file: !3, line: 91, type: !10)
!500 = distinct !DILexicalBlock(scope: !490, file: !3, line: 91, column: 5)
!501 = !DILocation(line: 91, column: 14, scope: !500)
!502 = !DILocation(line: 91, column: 10, scope: !500)
!503 = !DILocation(line: 91, column: 21, scope: !504)
!504 = distinct !DILexicalBlock(scope: !500, file: !3, line: 91, column: 5)
!505 = !DILocation(line: 91, column: 25, scope: !504)
!506 = !DILocation(line: 91, column: 23, scope: !504)
!507 = !DILocation(line: 91, column: 5, scope: !500)
!508 = !DILocation(line: 91, column: 40, scope: !504)
!509 = !DILocation(line: 91, column: 42, scope: !504)
!510 = !DILocation(line: 91, column: 33, scope: !504)
!511 = !DILocation(line: 91, column: 35, scope: !504)
!512 = !DILocation(line: 91, column: 38, scope: !504)
!513 = !DILocation(line: 91, column: 29, scope: !504)
!514 = !DILocation(line: 91, column: 5, scope: !504)
!515 = distinct !{!515, !507, !516, !58}
!516 = !DILocation(line: 91, column: 43, scope: !500)
!517 = !DILocation(line: 92, column: 1, scope: !482)
!518 = distinct !DISubprogram(name: "converted", scope: !3, file: !3, line: 95, type: !62, scopeLine: 95, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !37)
!519 = !DILocalVariable(name: "n", arg: 1, scope: !518, file: !3, line: 95, type: !10)
!520 = !DILocation(line: 95, column: 20, scope: !518)
!521 = !DILocalVariable(name: "t", scope: !518, file: !3, line: 96, type: !10)
!522 = !DILocation(line: 96, column: 7, scope: !518)
!523 = !DILocalVariable(name: "i", scope: !524, file: !3, line: 97, type: !10)
!524 = distinct !DILexicalBlock(scope: !518, file: !3, line: 97, column: 3)
!525 = !DILocation(line: 97, column: 12, scope: !524)
!526 = !DILocation(line: 97, column: 8, scope: !524)
!527 = !DILocation(line: 97, column: 19, scope: !528)
!528 = distinct !DILexicalBlock(scope: !524, file: !3, line: 97, column: 3)
!529 = !DILocation(line: 97, column: 23, scope: !528)
!530 = !DILocation(line: 97, column: 21, scope: !528)
!531 = !DILocation(line: 97, column: 3, scope: !524)
!532 = !DILocation(line: 97, column: 46, scope: !533)
!533 = distinct !DILexicalBlock(scope: !534, file: !3, line: 97, column: 37)
!534 = distinct !DILexicalBlock(scope: !528, file: !3, line: 97, column: 31)
!535 = !DILocation(line: 97, column: 44, scope: !533)
!536 = !DILocation(line: 97, column: 37, scope: !533)
!537 = !DILocation(line: 97, column: 49, scope: !533)
!538 = !DILocation(line: 97, column: 62, scope: !533)
!539 = !DILocation(line: 97, column: 60, scope: !533)
!540 = !DILocation(line: 97, column: 58, scope: !533)
!541 = !DILocation(line: 97, column: 72, scope: !534)
!542 = !DILocation(line: 97, column: 67, scope: !534)
!543 = !DILocation(line: 97, column: 65, scope: !534)
!544 = !DILocation(line: 97, column: 70, scope: !534)
!545 = !DILocation(line: 97, column: 75, scope: !534)
!546 = !DILocation(line: 97, column: 27, scope: !528)
!547 = !DILocation(line: 97, column: 3, scope: !528)
!548 = distinct !{!548, !531, !549, !58}
!549 = !DILocation(line: 97, column: 75, scope: !524)
!550 = !DILocation(line: 98, column: 1, scope: !518)
!551 = distinct !DISubprogram(name: "truncated", scope: !3, file: !3, line: 100, type: !552, scopeLine: 100, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !37)
!552 = !DISubroutineType(types: !553)
!553 = !{null, !253}
!554 = !DILocalVariable(name: "x", arg: 1, scope: !551, file: !3, line: 100, type: !253)
!555 = !DILocation(line: 100, column: 23, scope: !551)
!556 = !DILocation(line: 101, column: 7, scope: !557)
!557 = distinct !DILexicalBlock(scope: !551, file: !3, line: 101, column: 7)
!558 = !DILocation(line: 101, column: 9, scope: !557)
!559 = !DILocalVariable(name: "i", scope: !560, file: !3, line: 102, type: !10)
!560 = distinct !DILexicalBlock(scope: !557, file: !3, line: 102, column: 5)
!561 = !DILocation(line: 102, column: 14, scope: !560)
!562 = !DILocalVariable(name: "n", scope: !560, file: !3, line: 102, type: !10)
!563 = !DILocation(line: 102, column: 21, scope: !560)
!564 = !DILocation(line: 102, column: 25, scope: !560)
!565 = !DILocation(line: 102, column: 10, scope: !560)
!566 = !DILocation(line: 102, column: 28, scope: !567)
!567 = distinct !DILexicalBlock(scope: !560, file: !3, line: 102, column: 5)
!568 = !DILocation(line: 102, column: 32, scope: !567)
!569 = !DILocation(line: 102, column: 30, scope: !567)
!570 = !DILocation(line: 102, column: 5, scope: !560)
!571 = !DILocation(line: 102, column: 65, scope: !567)
!572 = !DILocation(line: 102, column: 67, scope: !567)
!573 = !DILocation(line: 102, column: 55, scope: !567)
!574 = !DILocation(line: 102, column: 50, scope: !567)
!575 = !DILocation(line: 102, column: 40, scope: !567)
!576 = !DILocation(line: 102, column: 53, scope: !567)
!577 = !DILocation(line: 102, column: 36, scope: !567)
!578 = !DILocation(line: 102, column: 5, scope: !567)
!579 = distinct !{!579, !570, !580, !58}
!580 = !DILocation(line: 102, column: 70, scope: !560)
!581 = !DILocation(line: 103, column: 1, scope: !551)
!582 = distinct !DISubprogram(name: "found_early", scope: !3, file: !3, line: 105, type: !62, scopeLine: 105, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !37)
!583 = !DILocalVariable(name: "n", arg: 1, scope: !582, file: !3, line: 105, type: !10)
!584 = !DILocation(line: 105, column: 22, scope: !582)
!585 = !DILocalVariable(name: "t", scope: !582, file: !3, line: 106, type: !10)
!586 = !DILocation(line: 106, column: 7, scope: !582)
!587 = !DILocalVariable(name: "j", scope: !582, file: !3, line: 106, type: !10)
!588 = !DILocation(line: 106, column: 14, scope: !582)
!589 = !DILocalVariable(name: "i", scope: !590, file: !3, line: 107, type: !10)
!590 = distinct !DILexicalBlock(scope: !582, file: !3, line: 107, column: 3)
!591 = !DILocation(line: 107, column: 12, scope: !590)
!592 = !DILocation(line: 107, column: 8, scope: !590)
!593 = !DILocation(line: 107, column: 19, scope: !594)
!594 = distinct !DILexicalBlock(scope: !590, file: !3, line: 107, column: 3)
!595 = !DILocation(line: 107, column: 23, scope: !594)
!596 = !DILocation(line: 107, column: 21, scope: !594)
!597 = !DILocation(line: 107, column: 3, scope: !590)
!598 = !DILocation(line: 108, column: 12, scope: !599)
!599 = distinct !DILexicalBlock(scope: !600, file: !3, line: 108, column: 5)
!600 = distinct !DILexicalBlock(scope: !594, file: !3, line: 107, column: 31)
!601 = !DILocation(line: 108, column: 10, scope: !599)
!602 = !DILocation(line: 108, column: 17, scope: !603)
!603 = distinct !DILexicalBlock(scope: !599, file: !3, line: 108, column: 5)
!604 = !DILocation(line: 108, column: 19, scope: !603)
!605 = !DILocation(line: 108, column: 5, scope: !599)
!606 = !DILocation(line: 108, column: 40, scope: !607)
!607 = distinct !DILexicalBlock(scope: !603, file: !3, line: 108, column: 33)
!608 = !DILocation(line: 108, column: 33, scope: !607)
!609 = !DILocation(line: 108, column: 43, scope: !607)
!610 = !DILocation(line: 108, column: 53, scope: !611)
!611 = distinct !DILexicalBlock(scope: !607, file: !3, line: 108, column: 47)
!612 = !DILocation(line: 108, column: 51, scope: !611)
!613 = !DILocation(line: 108, column: 56, scope: !611)
!614 = !DILocation(line: 108, column: 44, scope: !607)
!615 = !DILocation(line: 108, column: 25, scope: !603)
!616 = !DILocation(line: 108, column: 5, scope: !603)
!617 = distinct !{!617, !605, !618, !58}
!618 = !DILocation(line: 108, column: 63, scope: !599)
!619 = !DILocation(line: 109, column: 9, scope: !620)
!620 = distinct !DILexicalBlock(scope: !600, file: !3, line: 109, column: 9)
!621 = !DILocation(line: 109, column: 11, scope: !620)
!622 = !DILocation(line: 109, column: 23, scope: !620)
!623 = !DILocation(line: 109, column: 18, scope: !620)
!624 = !DILocation(line: 109, column: 16, scope: !620)
!625 = !DILocation(line: 109, column: 21, scope: !620)
!626 = !DILocation(line: 110, column: 3, scope: !600)
!627 = !DILocation(line: 107, column: 27, scope: !594)
!628 = !DILocation(line: 107, column: 3, scope: !594)
!629 = distinct !{!629, !597, !630, !58}
!630 = !DILocation(line: 110, column: 3, scope: !590)
!631 = !DILocation(line: 111, column: 1, scope: !582)
!632 = distinct !DISubprogram(name: "loaded_trips", scope: !3, file: !3, line: 113, type: !62, scopeLine: 113, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !37)
!633 = !DILocalVariable(name: "n", arg: 1, scope: !632, file: !3, line: 113, type: !10)
!634 = !DILocation(line: 113, column: 23, scope: !632)
!635 = !DILocalVariable(name: "t", scope: !632, file: !3, line: 114, type: !10)
!636 = !DILocation(line: 114, column: 7, scope: !632)
!637 = !DILocalVariable(name: "i", scope: !638, file: !3, line: 115, type: !10)
!638 = distinct !DILexicalBlock(scope: !632, file: !3, line: 115, column: 3)
!639 = !DILocation(line: 115, column: 12, scope: !638)
!640 = !DILocation(line: 115, column: 8, scope: !638)
!641 = !DILocation(line: 115, column: 19, scope: !642)
!642 = distinct !DILexicalBlock(scope: !638, file: !3, line: 115, column: 3)
!643 = !DILocation(line: 115, column: 23, scope: !642)
!644 = !DILocation(line: 115, column: 21, scope: !642)
!645 = !DILocation(line: 115, column: 3, scope: !638)
!646 = !DILocalVariable(name: "j", scope: !647, file: !3, line: 116, type: !10)
!647 = distinct !DILexicalBlock(scope: !648, file: !3, line: 116, column: 5)
!648 = distinct !DILexicalBlock(scope: !642, file: !3, line: 115, column: 31)
!649 = !DILocation(line: 116, column: 14, scope: !647)
!650 = !DILocation(line: 116, column: 10, scope: !647)
!651 = !DILocation(line: 116, column: 21, scope: !652)
!652 = distinct !DILexicalBlock(scope: !647, file: !3, line: 116, column: 5)
!653 = !DILocation(line: 116, column: 27, scope: !652)
!654 = !DILocation(line: 116, column: 25, scope: !652)
!655 = !DILocation(line: 116, column: 23, scope: !652)
!656 = !DILocation(line: 116, column: 5, scope: !647)
!657 = !DILocation(line: 116, column: 40, scope: !652)
!658 = !DILocation(line: 116, column: 38, scope: !652)
!659 = !DILocation(line: 116, column: 36, scope: !652)
!660 = !DILocation(line: 116, column: 32, scope: !652)
!661 = !DILocation(line: 116, column: 5, scope: !652)
!662 = distinct !{!662, !656, !663, !58}
!663 = !DILocation(line: 116, column: 40, scope: !647)
!664 = !DILocation(line: 117, column: 11, scope: !665)
!665 = distinct !DILexicalBlock(scope: !648, file: !3, line: 117, column: 9)
!666 = !DILocation(line: 117, column: 9, scope: !665)
!667 = !DILocation(line: 117, column: 14, scope: !665)
!668 = !DILocation(line: 117, column: 26, scope: !665)
!669 = !DILocation(line: 117, column: 21, scope: !665)
!670 = !DILocation(line: 117, column: 19, scope: !665)
!671 = !DILocation(line: 117, column: 24, scope: !665)
!672 = !DILocation(line: 118, column: 3, scope: !648)
!673 = !DILocation(line: 115, column: 27, scope: !642)
!674 = !DILocation(line: 115, column: 3, scope: !642)
!675 = distinct !{!675, !645, !676, !58}
!676 = !DILocation(line: 118, column: 3, scope: !638)
!677 = !DILocation(line: 119, column: 1, scope: !632)
!678 = distinct !DISubprogram(name: "own_bits", scope: !3, file: !3, line: 122, type: !62, scopeLine: 122, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !37)
!679 = !DILocalVariable(name: "n", arg: 1, scope: !678, file: !3, line: 122, type: !10)
!680 = !DILocation(line: 122, column: 19, scope: !678)
!681 = !DILocalVariable(name: "own", scope: !678, file: !3, line: 123, type: !20)
!682 = !DILocation(line: 123, column: 15, scope: !678)
!683 = !DILocalVariable(name: "i", scope: !684, file: !3, line: 124, type: !10)
!684 = distinct !DILexicalBlock(scope: !678, file: !3, line: 124, column: 3)
!685 = !DILocation(line: 124, column: 12, scope: !684)
!686 = !DILocation(line: 124, column: 8, scope: !684)
!687 = !DILocation(line: 124, column: 19, scope: !688)
!688 = distinct !DILexicalBlock(scope: !684, file: !3, line: 124, column: 3)
!689 = !DILocation(line: 124, column: 23, scope: !688)
!690 = !DILocation(line: 124, column: 21, scope: !688)
!691 = !DILocation(line: 124, column: 3, scope: !684)
!692 = !DILocation(line: 124, column: 43, scope: !693)
!693 = distinct !DILexicalBlock(scope: !688, file: !3, line: 124, column: 31)
!694 = !DILocation(line: 124, column: 41, scope: !693)
!695 = !DILocation(line: 124, column: 57, scope: !693)
!696 = !DILocation(line: 124, column: 48, scope: !693)
!697 = !DILocation(line: 124, column: 46, scope: !693)
!698 = !DILocation(line: 124, column: 51, scope: !693)
!699 = !DILocation(line: 124, column: 62, scope: !693)
!700 = !DILocation(line: 124, column: 27, scope: !688)
!701 = !DILocation(line: 124, column: 3, scope: !688)
!702 = distinct !{!702, !691, !703, !58}
!703 = !DILocation(line: 124, column: 62, scope: !684)
!704 = !DILocation(line: 125, column: 1, scope: !678)
!705 = distinct !DISubprogram(name: "shared_bits", scope: !3, file: !3, line: 127, type: !62, scopeLine: 127, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !37)
!706 = !DILocalVariable(name: "n", arg: 1, scope: !705, file: !3, line: 127, type: !10)
!707 = !DILocation(line: 127, column: 22, scope: !705)
!708 = !DILocalVariable(name: "i", scope: !709, file: !3, line: 128, type: !10)
!709 = distinct !DILexicalBlock(scope: !705, file: !3, line: 128, column: 3)
!710 = !DILocation(line: 128, column: 12, scope: !709)
!711 = !DILocation(line: 128, column: 8, scope: !709)
!712 = !DILocation(line: 128, column: 19, scope: !713)
!713 = distinct !DILexicalBlock(scope: !709, file: !3, line: 128, column: 3)
!714 = !DILocation(line: 128, column: 23, scope: !713)
!715 = !DILocation(line: 128, column: 21, scope: !713)
!716 = !DILocation(line: 128, column: 3, scope: !709)
!717 = !DILocation(line: 128, column: 44, scope: !718)
!718 = distinct !DILexicalBlock(scope: !713, file: !3, line: 128, column: 31)
!719 = !DILocation(line: 128, column: 42, scope: !718)
!720 = !DILocation(line: 128, column: 59, scope: !718)
!721 = !DILocation(line: 128, column: 49, scope: !718)
!722 = !DILocation(line: 128, column: 47, scope: !718)
!723 = !DILocation(line: 128, column: 52, scope: !718)
!724 = !DILocation(line: 128, column: 64, scope: !718)
!725 = !DILocation(line: 128, column: 27, scope: !713)
!726 = !DILocation(line: 128, column: 3, scope: !713)
!727 = distinct !{!727, !716, !728, !58}
!728 = !DILocation(line: 128, column: 64, scope: !709)
!729 = !DILocation(line: 129, column: 1, scope: !705)
!730 = distinct !DISubprogram(name: "falling_edges", scope: !3, file: !3, line: 131, type: !62, scopeLine: 131, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !37)
!731 = !DILocalVariable(name: "n", arg: 1, scope: !730, file: !3, line: 131, type: !10)
!732 = !DILocation(line: 131, column: 24, scope: !730)
!733 = !DILocalVariable(name: "i", scope: !734, file: !3, line: 132, type: !10)
!734 = distinct !DILexicalBlock(scope: !730, file: !3, line: 132, column: 3)
!735 = !DILocation(line: 132, column: 12, scope: !734)
!736 = !DILocation(line: 132, column: 8, scope: !734)
!737 = !DILocation(line: 132, column: 19, scope: !738)
!738 = distinct !DILexicalBlock(scope: !734, file: !3, line: 132, column: 3)
!739 = !DILocation(line: 132, column: 23, scope: !738)
!740 = !DILocation(line: 132, column: 21, scope: !738)
!741 = !DILocation(line: 132, column: 3, scope: !734)
!742 = !DILocation(line: 132, column: 37, scope: !743)
!743 = distinct !DILexicalBlock(scope: !738, file: !3, line: 132, column: 35)
!744 = !DILocation(line: 132, column: 35, scope: !743)
!745 = !DILocation(line: 132, column: 40, scope: !743)
!746 = !DILocation(line: 132, column: 46, scope: !743)
!747 = !DILocation(line: 132, column: 48, scope: !743)
!748 = !DILocation(line: 132, column: 44, scope: !743)
!749 = !DILocation(line: 132, column: 67, scope: !743)
!750 = !DILocation(line: 132, column: 65, scope: !743)
!751 = !DILocation(line: 132, column: 56, scope: !743)
!752 = !DILocation(line: 132, column: 58, scope: !743)
!753 = !DILocation(line: 132, column: 54, scope: !743)
!754 = !DILocation(line: 132, column: 63, scope: !743)
!755 = !DILocation(line: 132, column: 51, scope: !743)
!756 = !DILocation(line: 132, column: 27, scope: !738)
!757 = !DILocation(line: 132, column: 3, scope: !738)
!758 = distinct !{!758, !741, !759, !58}
!759 = !DILocation(line: 132, column: 68, scope: !734)
!760 = !DILocation(line: 133, column: 1, scope: !730)
!761 = distinct !DISubprogram(name: "random_gap", scope: !3, file: !3, line: 136, type: !762, scopeLine: 136, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !37)
!762 = !DISubroutineType(types: !763)
!763 = !{null, !10, !285}
!764 = !DILocalVariable(name: "n", arg: 1, scope: !761, file: !3, line: 136, type: !10)
!765 = !DILocation(line: 136, column: 21, scope: !761)
!766 = !DILocalVariable(name: "p", arg: 2, scope: !761, file: !3, line: 136, type: !285)
!767 = !DILocation(line: 136, column: 29, scope: !761)
!768 = !DILocalVariable(name: "gap", scope: !761, file: !3, line: 137, type: !10)
!769 = !DILocation(line: 137, column: 7, scope: !761)
!770 = !DILocation(line: 137, column: 13, scope: !761)
!771 = !DILocation(line: 137, column: 17, scope: !761)
!772 = !DILocation(line: 137, column: 15, scope: !761)
!773 = !DILocalVariable(name: "i", scope: !774, file: !3, line: 138, type: !10)
!774 = distinct !DILexicalBlock(scope: !761, file: !3, line: 138, column: 3)
!775 = !DILocation(line: 138, column: 12, scope: !774)
!776 = !DILocation(line: 138, column: 8, scope: !774)
!777 = !DILocation(line: 138, column: 19, scope: !778)
!778 = distinct !DILexicalBlock(scope: !774, file: !3, line: 138, column: 3)
!779 = !DILocation(line: 138, column: 23, scope: !778)
!780 = !DILocation(line: 138, column: 21, scope: !778)
!781 = !DILocation(line: 138, column: 3, scope: !774)
!782 = !DILocation(line: 138, column: 38, scope: !778)
!783 = !DILocation(line: 138, column: 40, scope: !778)
!784 = !DILocation(line: 138, column: 44, scope: !778)
!785 = !DILocation(line: 138, column: 42, scope: !778)
!786 = !DILocation(line: 138, column: 31, scope: !778)
!787 = !DILocation(line: 138, column: 33, scope: !778)
!788 = !DILocation(line: 138, column: 36, scope: !778)
!789 = !DILocation(line: 138, column: 27, scope: !778)
!790 = !DILocation(line: 138, column: 3, scope: !778)
!791 = distinct !{!791, !781, !792, !58}
!792 = !DILocation(line: 138, column: 47, scope: !774)
!793 = !DILocation(line: 139, column: 1, scope: !761)
!794 = distinct !DISubprogram(name: "step_loaded_twice", scope: !3, file: !3, line: 141, type: !795, scopeLine: 141, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !37)
!795 = !DISubroutineType(types: !796)
!796 = !{null, !10, !797, !799}
!797 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !798, size: 64)
!798 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !10)
!799 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !800)
!800 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !5, size: 64)
!801 = !DILocalVariable(name: "n", arg: 1, scope: !794, file: !3, line: 141, type: !10)
!802 = !DILocation(line: 141, column: 28, scope: !794)
!803 = !DILocalVariable(name: "step", arg: 2, scope: !794, file: !3, line: 141, type: !797)
!804 = !DILocation(line: 141, column: 42, scope: !794)
!805 = !DILocalVariable(name: "p", arg: 3, scope: !794, file: !3, line: 141, type: !799)
!806 = !DILocation(line: 141, column: 64, scope: !794)
!807 = !DILocalVariable(name: "by", scope: !794, file: !3, line: 142, type: !808)
!808 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!809 = !DILocation(line: 142, column: 8, scope: !794)
!810 = !DILocation(line: 142, column: 14, scope: !794)
!811 = !DILocation(line: 142, column: 13, scope: !794)
!812 = !DILocalVariable(name: "left", scope: !813, file: !3, line: 143, type: !808)
!813 = distinct !DILexicalBlock(scope: !794, file: !3, line: 143, column: 3)
!814 = !DILocation(line: 143, column: 13, scope: !813)
!815 = !DILocation(line: 143, column: 20, scope: !813)
!816 = !DILocation(line: 143, column: 24, scope: !813)
!817 = !DILocation(line: 143, column: 22, scope: !813)
!818 = !DILocalVariable(name: "i", scope: !813, file: !3, line: 143, type: !808)
!819 = !DILocation(line: 143, column: 28, scope: !813)
!820 = !DILocation(line: 143, column: 8, scope: !813)
!821 = !DILocation(line: 143, column: 35, scope: !822)
!822 = distinct !DILexicalBlock(scope: !813, file: !3, line: 143, column: 3)
!823 = !DILocation(line: 143, column: 40, scope: !822)
!824 = !DILocation(line: 143, column: 3, scope: !813)
!825 = !DILocation(line: 143, column: 69, scope: !822)
!826 = !DILocation(line: 143, column: 71, scope: !822)
!827 = !DILocation(line: 143, column: 76, scope: !822)
!828 = !DILocation(line: 143, column: 75, scope: !822)
!829 = !DILocation(line: 143, column: 73, scope: !822)
!830 = !DILocation(line: 143, column: 62, scope: !822)
!831 = !DILocation(line: 143, column: 64, scope: !822)
!832 = !DILocation(line: 143, column: 67, scope: !822)
!833 = !DILocation(line: 143, column: 49, scope: !822)
!834 = !DILocation(line: 143, column: 58, scope: !822)
!835 = !DILocation(line: 143, column: 55, scope: !822)
!836 = !DILocation(line: 143, column: 3, scope: !822)
!837 = distinct !{!837, !824, !838, !58}
!838 = !DILocation(line: 143, column: 80, scope: !813)
!839 = !DILocation(line: 144, column: 1, scope: !794)
!840 = distinct !DISubprogram(name: "any_in_memory", scope: !3, file: !3, line: 147, type: !62, scopeLine: 147, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !37)
!841 = !DILocalVariable(name: "n", arg: 1, scope: !840, file: !3, line: 147, type: !10)
!842 = !DILocation(line: 147, column: 24, scope: !840)
!843 = !DILocalVariable(name: "i", scope: !844, file: !3, line: 148, type: !10)
!844 = distinct !DILexicalBlock(scope: !840, file: !3, line: 148, column: 3)
!845 = !DILocation(line: 148, column: 12, scope: !844)
!846 = !DILocation(line: 148, column: 8, scope: !844)
!847 = !DILocation(line: 148, column: 19, scope: !848)
!848 = distinct !DILexicalBlock(scope: !844, file: !3, line: 148, column: 3)
!849 = !DILocation(line: 148, column: 23, scope: !848)
!850 = !DILocation(line: 148, column: 21, scope: !848)
!851 = !DILocation(line: 148, column: 3, scope: !844)
!852 = !DILocation(line: 148, column: 37, scope: !848)
!853 = !DILocation(line: 148, column: 41, scope: !848)
!854 = !DILocation(line: 148, column: 46, scope: !848)
!855 = !DILocation(line: 148, column: 44, scope: !848)
!856 = !DILocation(line: 148, column: 49, scope: !848)
!857 = !DILocation(line: 148, column: 35, scope: !848)
!858 = !DILocation(line: 148, column: 31, scope: !848)
!859 = !DILocation(line: 148, column: 27, scope: !848)
!860 = !DILocation(line: 148, column: 3, scope: !848)
!861 = distinct !{!861, !851, !862, !58}
!862 = !DILocation(line: 148, column: 51, scope: !844)
!863 = !DILocation(line: 149, column: 1, scope: !840)
!864 = distinct !DISubprogram(name: "any_and_bits", scope: !3, file: !3, line: 151, type: !62, scopeLine: 151, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !37)
!865 = !DILocalVariable(name: "n", arg: 1, scope: !864, file: !3, line: 151, type: !10)
!866 = !DILocation(line: 151, column: 23, scope: !864)
!867 = !DILocalVariable(name: "i", scope: !868, file: !3, line: 152, type: !10)
!868 = distinct !DILexicalBlock(scope: !864, file: !3, line: 152, column: 3)
!869 = !DILocation(line: 152, column: 12, scope: !868)
!870 = !DILocation(line: 152, column: 8, scope: !868)
!871 = !DILocation(line: 152, column: 19, scope: !872)
!872 = distinct !DILexicalBlock(scope: !868, file: !3, line: 152, column: 3)
!873 = !DILocation(line: 152, column: 23, scope: !872)
!874 = !DILocation(line: 152, column: 21, scope: !872)
!875 = !DILocation(line: 152, column: 3, scope: !868)
!876 = !DILocation(line: 152, column: 39, scope: !877)
!877 = distinct !DILexicalBlock(scope: !872, file: !3, line: 152, column: 31)
!878 = !DILocation(line: 152, column: 43, scope: !877)
!879 = !DILocation(line: 152, column: 48, scope: !877)
!880 = !DILocation(line: 152, column: 46, scope: !877)
!881 = !DILocation(line: 152, column: 51, scope: !877)
!882 = !DILocation(line: 152, column: 37, scope: !877)
!883 = !DILocation(line: 152, column: 65, scope: !877)
!884 = !DILocation(line: 152, column: 63, scope: !877)
!885 = !DILocation(line: 152, column: 60, scope: !877)
!886 = !DILocation(line: 152, column: 69, scope: !877)
!887 = !DILocation(line: 152, column: 27, scope: !872)
!888 = !DILocation(line: 152, column: 3, scope: !872)
!889 = distinct !{!889, !875, !890, !58}
!890 = !DILocation(line: 152, column: 69, scope: !868)
!891 = !DILocation(line: 153, column: 1, scope: !864)
