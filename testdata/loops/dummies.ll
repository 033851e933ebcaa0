; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define void @_QMstepsPhalve(ptr noalias writeonly captures(none) initializes((0, 4)) %0, ptr noalias readonly captures(none) %1) local_unnamed_addr #0 !dbg !6 {
    #dbg_declare(ptr %1, !11, !DIExpression(), !12)
    #dbg_declare(ptr %0, !13, !DIExpression(), !12)
  %3 = load float, ptr %1, align 4, !dbg !14, !tbaa !15
  %4 = fmul contract float %3, 5.000000e-01, !dbg !14
  store float %4, ptr %0, align 4, !dbg !14, !tbaa !21
  ret void, !dbg !23
}

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, target_mem0: none, target_mem1: none)
define void @pointers_(ptr noalias readonly captures(none) %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2) local_unnamed_addr #1 !dbg !24 {
    #dbg_declare(ptr %0, !31, !DIExpression(), !32)
    #dbg_declare(ptr %1, !33, !DIExpression(), !32)
    #dbg_declare(ptr %2, !34, !DIExpression(), !32)
  %4 = load i32, ptr %0, align 4, !dbg !35, !tbaa !36
  %5 = icmp sgt i32 %4, 0, !dbg !35
  br i1 %5, label %.lr.ph, label %._crit_edge, !dbg !35

.lr.ph:                                           ; preds = %3
  %.sroa.22.0..sroa_idx = getelementptr inbounds nuw i8, ptr %1, i64 24
  %.sroa.25.0..sroa_idx = getelementptr inbounds nuw i8, ptr %2, i64 24
  %narrow = add nuw i32 %4, 1, !dbg !35
  %6 = zext i32 %narrow to i64, !dbg !35
  br label %7, !dbg !35

7:                                                ; preds = %.lr.ph, %7
  %indvars.iv = phi i64 [ 1, %.lr.ph ], [ %indvars.iv.next, %7 ]
    #dbg_value(i64 %indvars.iv, !42, !DIExpression(), !43)
  %.sroa.0.0.copyload = load ptr, ptr %1, align 1, !dbg !44, !tbaa !45
  %.sroa.22.0.copyload = load i64, ptr %.sroa.22.0..sroa_idx, align 1, !dbg !44, !tbaa !45
  %8 = sub nsw i64 %indvars.iv, %.sroa.22.0.copyload, !dbg !44
  %9 = getelementptr float, ptr %.sroa.0.0.copyload, i64 %8, !dbg !44
  %.sroa.03.0.copyload = load ptr, ptr %2, align 1, !dbg !44, !tbaa !45
  %.sroa.25.0.copyload = load i64, ptr %.sroa.25.0..sroa_idx, align 1, !dbg !44, !tbaa !45
  %10 = sub nsw i64 %indvars.iv, %.sroa.25.0.copyload, !dbg !44
  %11 = getelementptr float, ptr %.sroa.03.0.copyload, i64 %10, !dbg !44
  tail call void @llvm.experimental.noalias.scope.decl(metadata !47), !dbg !44
  tail call void @llvm.experimental.noalias.scope.decl(metadata !50), !dbg !44
    #dbg_declare(ptr %11, !11, !DIExpression(), !52)
    #dbg_declare(ptr %9, !13, !DIExpression(), !52)
  %12 = load float, ptr %11, align 4, !dbg !54, !tbaa !15, !alias.scope !50, !noalias !47
  %13 = fmul contract float %12, 5.000000e-01, !dbg !54
  store float %13, ptr %9, align 4, !dbg !54, !tbaa !21, !alias.scope !47, !noalias !50
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !44
  %exitcond.not = icmp eq i64 %indvars.iv.next, %6, !dbg !35
  br i1 %exitcond.not, label %._crit_edge, label %7, !dbg !35

._crit_edge:                                      ; preds = %7, %3
    #dbg_value(i32 poison, !42, !DIExpression(), !43)
  ret void, !dbg !55
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #2

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "target-cpu"="x86-64" }
attributes #1 = { nofree norecurse nosync nounwind memory(readwrite, target_mem0: none, target_mem1: none) "target-cpu"="x86-64" }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!3, !4, !5}

!0 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !1, producer: "Debian flang version 22.1.8", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug)
!1 = !DIFile(filename: "dummies.f90", directory: ".")
!2 = !{!"Debian flang version 22.1.8"}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 8, !"PIC Level", i32 2}
!5 = !{i32 7, !"PIE Level", i32 2}
!6 = distinct !DISubprogram(name: "halve", linkageName: "_QMstepsPhalve", scope: !7, file: !1, line: 4, type: !8, scopeLine: 4, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!7 = !DIModule(scope: !0, name: "steps", file: !1, line: 3)
!8 = !DISubroutineType(cc: DW_CC_normal, types: !9)
!9 = !{null, !10, !10}
!10 = !DIBasicType(name: "real", size: 32, encoding: DW_ATE_float)
!11 = !DILocalVariable(name: "from", arg: 2, scope: !6, file: !1, line: 5, type: !10)
!12 = !DILocation(line: 4, column: 3, scope: !6)
!13 = !DILocalVariable(name: "to", arg: 1, scope: !6, file: !1, line: 5, type: !10)
!14 = !DILocation(line: 6, column: 5, scope: !6)
!15 = !{!16, !16, i64 0}
!16 = !{!"dummy arg data/_QMstepsFhalveEfrom", !17, i64 0}
!17 = !{!"dummy arg data", !18, i64 0}
!18 = !{!"any data access", !19, i64 0}
!19 = !{!"any access", !20, i64 0}
!20 = !{!"Flang function root _QMstepsPhalve"}
!21 = !{!22, !22, i64 0}
!22 = !{!"dummy arg data/_QMstepsFhalveEto", !17, i64 0}
!23 = !DILocation(line: 7, column: 3, scope: !6)
!24 = distinct !DISubprogram(name: "pointers", linkageName: "pointers_", scope: !1, file: !1, line: 10, type: !25, scopeLine: 10, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!25 = !DISubroutineType(cc: DW_CC_normal, types: !26)
!26 = !{null, !27, !28, !28}
!27 = !DIBasicType(name: "integer", size: 32, encoding: DW_ATE_signed)
!28 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, elements: !29, dataLocation: !DIExpression(DW_OP_push_object_address, DW_OP_deref), associated: !DIExpression(DW_OP_push_object_address, DW_OP_deref, DW_OP_lit0, DW_OP_ne))
!29 = !{!30}
!30 = !DISubrange(count: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 32, DW_OP_deref), lowerBound: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 24, DW_OP_deref), stride: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 40, DW_OP_deref))
!31 = !DILocalVariable(name: "n", arg: 1, scope: !24, file: !1, line: 12, type: !27)
!32 = !DILocation(line: 10, column: 1, scope: !24)
!33 = !DILocalVariable(name: "p", arg: 2, scope: !24, file: !1, line: 13, type: !28)
!34 = !DILocalVariable(name: "q", arg: 3, scope: !24, file: !1, line: 13, type: !28)
!35 = !DILocation(line: 14, column: 3, scope: !24)
!36 = !{!37, !37, i64 0}
!37 = !{!"dummy arg data/_QFpointersEn", !38, i64 0}
!38 = !{!"dummy arg data", !39, i64 0}
!39 = !{!"any data access", !40, i64 0}
!40 = !{!"any access", !41, i64 0}
!41 = !{!"Flang function root _QPpointers"}
!42 = !DILocalVariable(name: "i", scope: !24, file: !1, line: 12, type: !27)
!43 = !DILocation(line: 0, scope: !24)
!44 = !DILocation(line: 15, column: 5, scope: !24)
!45 = !{!46, !46, i64 0}
!46 = !{!"descriptor member", !40, i64 0}
!47 = !{!48}
!48 = distinct !{!48, !49, !"_QMstepsPhalve: argument 0"}
!49 = distinct !{!49, !"_QMstepsPhalve"}
!50 = !{!51}
!51 = distinct !{!51, !49, !"_QMstepsPhalve: argument 1"}
!52 = !DILocation(line: 4, column: 3, scope: !6, inlinedAt: !53)
!53 = distinct !DILocation(line: 15, column: 5, scope: !24)
!54 = !DILocation(line: 6, column: 5, scope: !6, inlinedAt: !53)
!55 = !DILocation(line: 17, column: 1, scope: !24)
