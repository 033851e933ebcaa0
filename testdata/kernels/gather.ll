; ModuleID = 'gather.c'
source_filename = "gather.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @gather(i64 noundef %n, ptr noalias noundef writeonly captures(none) %out, ptr noalias noundef readonly captures(none) %in, ptr noalias noundef readonly captures(none) %index) local_unnamed_addr #0 !dbg !12 {
entry:
  %cmp20 = icmp sgt i64 %n, 0, !dbg !15
  br i1 %cmp20, label %for.body, label %for.cond.cleanup, !dbg !16

for.cond.cleanup:                                 ; preds = %for.body, %entry
  tail call void @barrier() #2, !dbg !17
  %cmp322 = icmp sgt i64 %n, 0, !dbg !18
  br i1 %cmp322, label %for.body6, label %for.cond.cleanup5, !dbg !19

for.body:                                         ; preds = %entry, %for.body
  %i.0.in21 = phi i64 [ %i.0, %for.body ], [ %n, %entry ]
  %i.0 = add nsw i64 %i.0.in21, -1, !dbg !20
  %conv = uitofp nneg i64 %i.0 to double, !dbg !21
  %arrayidx = getelementptr inbounds nuw double, ptr %out, i64 %i.0, !dbg !22
  store double %conv, ptr %arrayidx, align 8, !dbg !23, !tbaa !24
  %cmp = icmp sgt i64 %i.0.in21, 1, !dbg !26
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !dbg !27, !llvm.loop !28

for.cond.cleanup5:                                ; preds = %for.body6, %for.cond.cleanup
  ret void, !dbg !33

for.body6:                                        ; preds = %for.cond.cleanup, %for.body6
  %i1.023 = phi i64 [ %inc, %for.body6 ], [ 0, %for.cond.cleanup ]
  %arrayidx7 = getelementptr inbounds nuw i64, ptr %index, i64 %i1.023, !dbg !34
  %0 = load i64, ptr %arrayidx7, align 8, !dbg !34, !tbaa !35
  %arrayidx8 = getelementptr inbounds double, ptr %in, i64 %0, !dbg !37
  %1 = load double, ptr %arrayidx8, align 8, !dbg !38, !tbaa !24
  %arrayidx9 = getelementptr inbounds nuw double, ptr %out, i64 %i1.023, !dbg !39
  store double %1, ptr %arrayidx9, align 8, !dbg !40, !tbaa !24
  %inc = add nuw nsw i64 %i1.023, 1, !dbg !41
  %exitcond.not = icmp eq i64 %inc, %n, !dbg !42
  br i1 %exitcond.not, label %for.cond.cleanup5, label %for.body6, !dbg !43, !llvm.loop !44
}

declare !dbg !47 void @barrier() local_unnamed_addr #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "gather.c", directory: ".", checksumkind: CSK_MD5, checksum: "0d136d576a81620bbbf2976c612d16f5")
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
!17 = !DILocation(line: 7, column: 3, scope: !12)
!18 = !DILocation(line: 8, column: 22, scope: !12, atomGroup: 16, atomRank: 1)
!19 = !DILocation(line: 8, column: 3, scope: !12, atomGroup: 17, atomRank: 1)
!20 = !DILocation(line: 5, scope: !12, atomGroup: 1, atomRank: 2)
!21 = !DILocation(line: 6, column: 14, scope: !12, atomGroup: 4, atomRank: 2)
!22 = !DILocation(line: 6, column: 5, scope: !12)
!23 = !DILocation(line: 6, column: 12, scope: !12, atomGroup: 4, atomRank: 1)
!24 = !{!25, !25, i64 0}
!25 = !{!"double", !10, i64 0}
!26 = !DILocation(line: 5, column: 26, scope: !12, atomGroup: 2, atomRank: 1)
!27 = !DILocation(line: 5, column: 3, scope: !12, atomGroup: 3, atomRank: 1)
!28 = distinct !{!28, !29, !30, !31, !32}
!29 = !DILocation(line: 5, column: 3, scope: !12)
!30 = !DILocation(line: 6, column: 14, scope: !12)
!31 = !{!"llvm.loop.mustprogress"}
!32 = !{!"llvm.loop.unroll.disable"}
!33 = !DILocation(line: 10, column: 1, scope: !12, atomGroup: 13, atomRank: 1)
!34 = !DILocation(line: 9, column: 17, scope: !12)
!35 = !{!36, !36, i64 0}
!36 = !{!"long", !10, i64 0}
!37 = !DILocation(line: 9, column: 14, scope: !12)
!38 = !DILocation(line: 9, column: 14, scope: !12, atomGroup: 10, atomRank: 2)
!39 = !DILocation(line: 9, column: 5, scope: !12)
!40 = !DILocation(line: 9, column: 12, scope: !12, atomGroup: 10, atomRank: 1)
!41 = !DILocation(line: 8, column: 28, scope: !12, atomGroup: 11, atomRank: 2)
!42 = !DILocation(line: 8, column: 22, scope: !12, atomGroup: 8, atomRank: 1)
!43 = !DILocation(line: 8, column: 3, scope: !12, atomGroup: 9, atomRank: 1)
!44 = distinct !{!44, !45, !46, !31, !32}
!45 = !DILocation(line: 8, column: 3, scope: !12)
!46 = !DILocation(line: 9, column: 25, scope: !12)
!47 = !DISubprogram(name: "barrier", scope: !1, file: !1, line: 2, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
