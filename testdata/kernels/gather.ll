; ModuleID = 'gather.c'
source_filename = "gather.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @gather(i64 noundef %n, ptr noalias noundef writeonly captures(none) %out, ptr noalias noundef readonly captures(none) %in, ptr noalias noundef readonly captures(none) %index) local_unnamed_addr #0 !dbg !12 {
entry:
  %cmp18 = icmp sgt i64 %n, 0, !dbg !15
  br i1 %cmp18, label %for.body.preheader, label %for.cond.cleanup, !dbg !16

for.body.preheader:                               ; preds = %entry
  %0 = shl nuw i64 %n, 3, !dbg !17
  tail call void @llvm.memset.p0.i64(ptr align 8 %out, i8 0, i64 %0, i1 false), !dbg !18, !tbaa !19
  br label %for.cond.cleanup, !dbg !21

for.cond.cleanup:                                 ; preds = %for.body.preheader, %entry
  tail call void @barrier() #3, !dbg !21
  %cmp320 = icmp sgt i64 %n, 0, !dbg !22
  br i1 %cmp320, label %for.body5, label %for.cond.cleanup4, !dbg !23

for.cond.cleanup4:                                ; preds = %for.body5, %for.cond.cleanup
  ret void, !dbg !24

for.body5:                                        ; preds = %for.cond.cleanup, %for.body5
  %i1.021 = phi i64 [ %inc, %for.body5 ], [ 0, %for.cond.cleanup ]
  %arrayidx6 = getelementptr inbounds nuw i64, ptr %index, i64 %i1.021, !dbg !25
  %1 = load i64, ptr %arrayidx6, align 8, !dbg !25, !tbaa !26
  %arrayidx7 = getelementptr inbounds double, ptr %in, i64 %1, !dbg !28
  %2 = load double, ptr %arrayidx7, align 8, !dbg !29, !tbaa !19
  %arrayidx8 = getelementptr inbounds nuw double, ptr %out, i64 %i1.021, !dbg !30
  store double %2, ptr %arrayidx8, align 8, !dbg !31, !tbaa !19
  %inc = add nuw nsw i64 %i1.021, 1, !dbg !32
  %exitcond.not = icmp eq i64 %inc, %n, !dbg !33
  br i1 %exitcond.not, label %for.cond.cleanup4, label %for.body5, !dbg !34, !llvm.loop !35
}

declare !dbg !40 void @barrier() local_unnamed_addr #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "gather.c", directory: ".", checksumkind: CSK_MD5, checksum: "229a0881693b15c30aeae0f5c8bd632d")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{!9, !9, i64 0}
!9 = !{!"int", !10, i64 0}
!10 = !{!"omnipotent char", !11, i64 0}
!11 = !{!"Simple C/C++ TBAA"}
!12 = distinct !DISubprogram(name: "gather", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{}
!15 = !DILocation(line: 5, column: 26, scope: !12, atomGroup: 14, atomRank: 1)
!16 = !DILocation(line: 5, column: 3, scope: !12, atomGroup: 15, atomRank: 1)
!17 = !DILocation(line: 5, column: 3, scope: !12)
!18 = !DILocation(line: 6, column: 12, scope: !12, atomGroup: 4, atomRank: 1)
!19 = !{!20, !20, i64 0}
!20 = !{!"double", !10, i64 0}
!21 = !DILocation(line: 7, column: 3, scope: !12)
!22 = !DILocation(line: 8, column: 22, scope: !12, atomGroup: 16, atomRank: 1)
!23 = !DILocation(line: 8, column: 3, scope: !12, atomGroup: 17, atomRank: 1)
!24 = !DILocation(line: 10, column: 1, scope: !12, atomGroup: 13, atomRank: 1)
!25 = !DILocation(line: 9, column: 17, scope: !12)
!26 = !{!27, !27, i64 0}
!27 = !{!"long", !10, i64 0}
!28 = !DILocation(line: 9, column: 14, scope: !12)
!29 = !DILocation(line: 9, column: 14, scope: !12, atomGroup: 10, atomRank: 2)
!30 = !DILocation(line: 9, column: 5, scope: !12)
!31 = !DILocation(line: 9, column: 12, scope: !12, atomGroup: 10, atomRank: 1)
!32 = !DILocation(line: 8, column: 28, scope: !12, atomGroup: 11, atomRank: 2)
!33 = !DILocation(line: 8, column: 22, scope: !12, atomGroup: 8, atomRank: 1)
!34 = !DILocation(line: 8, column: 3, scope: !12, atomGroup: 9, atomRank: 1)
!35 = distinct !{!35, !36, !37, !38, !39}
!36 = !DILocation(line: 8, column: 3, scope: !12)
!37 = !DILocation(line: 9, column: 25, scope: !12)
!38 = !{!"llvm.loop.mustprogress"}
!39 = !{!"llvm.loop.unroll.disable"}
!40 = !DISubprogram(name: "barrier", scope: !1, file: !1, line: 2, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
