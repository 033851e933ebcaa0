; ModuleID = 'slices.f0040b55f5118aa0-cgu.0'
source_filename = "slices.f0040b55f5118aa0-cgu.0"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@alloc_63229798ca6e8b951457aeba9b1c6cb4 = private unnamed_addr constant [10 x i8] c"slices.rs\00", align 1
@alloc_99ea1471a816ac967b4c87699c87161e = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_63229798ca6e8b951457aeba9b1c6cb4, [16 x i8] c"\09\00\00\00\00\00\00\00F\00\00\00\12\00\00\00" }>, align 8
@alloc_1abd41a4f85436be23899f45c4200c5f = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_63229798ca6e8b951457aeba9b1c6cb4, [16 x i8] c"\09\00\00\00\00\00\00\00F\00\00\00\10\00\00\00" }>, align 8
@alloc_d7bb315fe63864d67bd49282c4417364 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_63229798ca6e8b951457aeba9b1c6cb4, [16 x i8] c"\09\00\00\00\00\00\00\008\00\00\00\09\00\00\00" }>, align 8
@alloc_fcc773bb1299413bba9c52205e0f6563 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_63229798ca6e8b951457aeba9b1c6cb4, [16 x i8] c"\09\00\00\00\00\00\00\00i\00\00\00\1C\00\00\00" }>, align 8
@alloc_93dc40590b995c060e7518f43763b092 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_63229798ca6e8b951457aeba9b1c6cb4, [16 x i8] c"\09\00\00\00\00\00\00\00i\00\00\00/\00\00\00" }>, align 8
@alloc_bb56a641e5804f35701e28569ec0bdba = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_63229798ca6e8b951457aeba9b1c6cb4, [16 x i8] c"\09\00\00\00\00\00\00\00i\00\00\00B\00\00\00" }>, align 8
@alloc_2775754d04fb111b43532054caf6b127 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_63229798ca6e8b951457aeba9b1c6cb4, [16 x i8] c"\09\00\00\00\00\00\00\00i\00\00\00W\00\00\00" }>, align 8
@alloc_f3e2ef2cee29fef688766f0ab1baf618 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_63229798ca6e8b951457aeba9b1c6cb4, [16 x i8] c"\09\00\00\00\00\00\00\00i\00\00\00\0D\00\00\00" }>, align 8
@alloc_1a2bce266348134adf04c5e58ad3463a = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_63229798ca6e8b951457aeba9b1c6cb4, [16 x i8] c"\09\00\00\00\00\00\00\00X\00\00\00\09\00\00\00" }>, align 8
@alloc_4b917f59d4e88e21e26668e4d9ee9c6c = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_63229798ca6e8b951457aeba9b1c6cb4, [16 x i8] c"\09\00\00\00\00\00\00\00V\00\00\00\12\00\00\00" }>, align 8
@alloc_77992ee86f1fae967b9fb76b43c2080e = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_63229798ca6e8b951457aeba9b1c6cb4, [16 x i8] c"\09\00\00\00\00\00\00\00V\00\00\00!\00\00\00" }>, align 8
@alloc_85ddb7c3e512d8af6513ca7d0f84f775 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_63229798ca6e8b951457aeba9b1c6cb4, [16 x i8] c"\09\00\00\00\00\00\00\00*\00\00\00\09\00\00\00" }>, align 8
@alloc_72641576c90acccb6ce45d42ce239467 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_63229798ca6e8b951457aeba9b1c6cb4, [16 x i8] c"\09\00\00\00\00\00\00\00\8D\00\00\00\1D\00\00\00" }>, align 8
@alloc_76b84865c25846fc56edd259a659ce81 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_63229798ca6e8b951457aeba9b1c6cb4, [16 x i8] c"\09\00\00\00\00\00\00\00\8D\00\00\00\0D\00\00\00" }>, align 8
@alloc_372a8eb83ca8d15dd03ef01649f3a20d = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_63229798ca6e8b951457aeba9b1c6cb4, [16 x i8] c"\09\00\00\00\00\00\00\00M\00\00\00\0B\00\00\00" }>, align 8
@alloc_6491214938b3ddf61d4c1543a0600d07 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_63229798ca6e8b951457aeba9b1c6cb4, [16 x i8] c"\09\00\00\00\00\00\00\00M\00\00\00\09\00\00\00" }>, align 8
@alloc_da19599b8dcee6e47b57ac5e059433f1 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_63229798ca6e8b951457aeba9b1c6cb4, [16 x i8] c"\09\00\00\00\00\00\00\00\80\00\00\00\10\00\00\00" }>, align 8
@alloc_378b35949382bbb791ccdc815f4a2f0e = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_63229798ca6e8b951457aeba9b1c6cb4, [16 x i8] c"\09\00\00\00\00\00\00\001\00\00\00\09\00\00\00" }>, align 8
@alloc_f9fbb42419e1492dc340fead874d17a2 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_63229798ca6e8b951457aeba9b1c6cb4, [16 x i8] c"\09\00\00\00\00\00\00\00y\00\00\00\0B\00\00\00" }>, align 8
@alloc_20a2e97a35bfe81fc1262d163241b0e3 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_63229798ca6e8b951457aeba9b1c6cb4, [16 x i8] c"\09\00\00\00\00\00\00\00q\00\00\00\10\00\00\00" }>, align 8
@alloc_05e82e5a11c5299e00f73757b6ec1465 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_63229798ca6e8b951457aeba9b1c6cb4, [16 x i8] c"\09\00\00\00\00\00\00\00q\00\00\00\1B\00\00\00" }>, align 8
@alloc_0888b0114e4c20f122731fc6cbfd7323 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_63229798ca6e8b951457aeba9b1c6cb4, [16 x i8] c"\09\00\00\00\00\00\00\00q\00\00\00\22\00\00\00" }>, align 8
@alloc_64ecfc5caf07868155fe66a9dbe876b5 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_63229798ca6e8b951457aeba9b1c6cb4, [16 x i8] c"\09\00\00\00\00\00\00\00q\00\00\00\09\00\00\00" }>, align 8
@alloc_0af71e5c0587d48e1c929377c3524462 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_63229798ca6e8b951457aeba9b1c6cb4, [16 x i8] c"\09\00\00\00\00\00\00\00`\00\00\00\1C\00\00\00" }>, align 8
@alloc_e1f137f95fe79de5e370b223d687cbcf = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_63229798ca6e8b951457aeba9b1c6cb4, [16 x i8] c"\09\00\00\00\00\00\00\00`\00\00\00\0D\00\00\00" }>, align 8
@alloc_97bff74f0a21f6bf29af5f7019895e36 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_63229798ca6e8b951457aeba9b1c6cb4, [16 x i8] c"\09\00\00\00\00\00\00\00?\00\00\00\12\00\00\00" }>, align 8

; Function Attrs: nofree norecurse nosync nounwind nonlazybind memory(argmem: read, inaccessiblemem: write) uwtable
define noundef range(i64 0, 2305843009213693952) i64 @counted(ptr noalias noundef nonnull readonly align 4 captures(none) %a.0, i64 noundef range(i64 0, 2305843009213693952) %a.1) unnamed_addr #0 personality ptr @rust_eh_personality {
start:
  %0 = icmp eq i64 %a.1, 0
  br i1 %0, label %"_ZN108_$LT$core..iter..adapters..filter..Filter$LT$I$C$P$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$5count17hf50ee4e1890f3ef3E.exit", label %bb8.i.i

bb8.i.i:                                          ; preds = %start, %bb8.i.i
  %i.sroa.0.0.i.i = phi i64 [ %_27.i.i, %bb8.i.i ], [ 0, %start ]
  %acc.sroa.0.0.i.i = phi i64 [ %_4.0.i.i.i.i, %bb8.i.i ], [ 0, %start ]
  %_45.i.i = getelementptr inbounds nuw i32, ptr %a.0, i64 %i.sroa.0.0.i.i
  %_3.i.i.i.i.i = load i32, ptr %_45.i.i, align 4, !alias.scope !3, !noalias !8, !noundef !11
  %_0.i.i.i.i.i = icmp sgt i32 %_3.i.i.i.i.i, 3
  %_0.i.i.i.i = zext i1 %_0.i.i.i.i.i to i64
  %_4.0.i.i.i.i = add i64 %acc.sroa.0.0.i.i, %_0.i.i.i.i
  %_27.i.i = add nuw nsw i64 %i.sroa.0.0.i.i, 1
  %_28.i.i = icmp eq i64 %_27.i.i, %a.1
  br i1 %_28.i.i, label %"_ZN108_$LT$core..iter..adapters..filter..Filter$LT$I$C$P$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$5count17hf50ee4e1890f3ef3E.exit", label %bb8.i.i

"_ZN108_$LT$core..iter..adapters..filter..Filter$LT$I$C$P$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$5count17hf50ee4e1890f3ef3E.exit": ; preds = %bb8.i.i, %start
  %_0.sroa.0.0.i.i = phi i64 [ 0, %start ], [ %_4.0.i.i.i.i, %bb8.i.i ]
  %cond.i.i = icmp ule i64 %_0.sroa.0.0.i.i, %a.1
  tail call void @llvm.assume(i1 %cond.i.i)
  ret i64 %_0.sroa.0.0.i.i
}

; Function Attrs: nofree norecurse nosync nounwind nonlazybind memory(argmem: read, inaccessiblemem: readwrite) uwtable
define noundef double @dot(ptr noalias noundef nonnull readonly align 8 captures(none) %a.0, i64 noundef range(i64 0, 1152921504606846976) %a.1, ptr noalias noundef nonnull readonly align 8 captures(none) %b.0, i64 noundef range(i64 0, 1152921504606846976) %b.1) unnamed_addr #1 personality ptr @rust_eh_personality {
start:
  %_0.sroa.0.0.i.i.i = tail call noundef i64 @llvm.umin.i64(i64 range(i64 0, 1152921504606846976) %b.1, i64 %a.1)
  %_206.not.i = icmp eq i64 %_0.sroa.0.0.i.i.i, 0
  br i1 %_206.not.i, label %"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$4fold17hff7f22dcb30bc3f5E.exit", label %bb14.i

bb14.i:                                           ; preds = %start, %bb14.i
  %accum.sroa.0.08.i = phi double [ %_0.i1.i.i, %bb14.i ], [ -0.000000e+00, %start ]
  %iter.sroa.0.07.i = phi i64 [ %_24.i, %bb14.i ], [ 0, %start ]
  %_24.i = add nuw nsw i64 %iter.sroa.0.07.i, 1
  %_3.i.i.i = getelementptr inbounds nuw double, ptr %a.0, i64 %iter.sroa.0.07.i
  %_3.i3.i.i = getelementptr inbounds nuw double, ptr %b.0, i64 %iter.sroa.0.07.i
  tail call void @llvm.experimental.noalias.scope.decl(metadata !12)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !15)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !17)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !20)
  %_5.i.i5.i = load double, ptr %_3.i.i.i, align 8, !alias.scope !22, !noalias !23, !noundef !11
  %_6.i.i.i = load double, ptr %_3.i3.i.i, align 8, !alias.scope !26, !noalias !27, !noundef !11
  %_0.i.i.i = fmul double %_5.i.i5.i, %_6.i.i.i
  %_0.i1.i.i = fadd double %accum.sroa.0.08.i, %_0.i.i.i
  %exitcond.not.i = icmp eq i64 %_24.i, %_0.sroa.0.0.i.i.i
  br i1 %exitcond.not.i, label %"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$4fold17hff7f22dcb30bc3f5E.exit", label %bb14.i

"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$4fold17hff7f22dcb30bc3f5E.exit": ; preds = %bb14.i, %start
  %accum.sroa.0.0.lcssa.i = phi double [ -0.000000e+00, %start ], [ %_0.i1.i.i, %bb14.i ]
  ret double %accum.sroa.0.0.lcssa.i
}

; Function Attrs: nofree norecurse nosync nounwind nonlazybind memory(argmem: readwrite) uwtable
define void @enumerated(ptr noalias noundef nonnull align 8 captures(address) %a.0, i64 noundef range(i64 0, 1152921504606846976) %a.1) unnamed_addr #2 personality ptr @rust_eh_personality {
start:
  %_14.idx = shl nuw nsw i64 %a.1, 3
  %_14 = getelementptr inbounds nuw i8, ptr %a.0, i64 %_14.idx
  %_7.i.i7 = icmp eq i64 %a.1, 0
  br i1 %_7.i.i7, label %bb5, label %bb4

bb4:                                              ; preds = %start, %bb4
  %iter.sroa.0.09 = phi ptr [ %_17.i.i, %bb4 ], [ %a.0, %start ]
  %iter.sroa.7.08 = phi i64 [ %_9.0.i, %bb4 ], [ 0, %start ]
  %_17.i.i = getelementptr inbounds nuw i8, ptr %iter.sroa.0.09, i64 8
  %_9.0.i = add nuw nsw i64 %iter.sroa.7.08, 1
  %0 = load i64, ptr %iter.sroa.0.09, align 8, !noundef !11
  %1 = add i64 %0, %iter.sroa.7.08
  store i64 %1, ptr %iter.sroa.0.09, align 8
  %_7.i.i = icmp eq ptr %_17.i.i, %_14
  br i1 %_7.i.i, label %bb5, label %bb4

bb5:                                              ; preds = %bb4, %start
  ret void
}

; Function Attrs: nofree norecurse nosync nounwind nonlazybind memory(argmem: readwrite) uwtable
define void @exact(ptr noalias noundef nonnull align 4 captures(none) %a.0, i64 noundef range(i64 0, 2305843009213693952) %a.1) unnamed_addr #2 {
start:
  %fst_len.i = and i64 %a.1, 2305843009213693950
  %_14.not2 = icmp eq i64 %fst_len.i, 0
  br i1 %_14.not2, label %bb6, label %bb3

bb6:                                              ; preds = %bb3, %start
  ret void

bb3:                                              ; preds = %start, %bb3
  %iter.sroa.3.04 = phi ptr [ %_20, %bb3 ], [ %a.0, %start ]
  %iter.sroa.5.03 = phi i64 [ %_21, %bb3 ], [ %fst_len.i, %start ]
  %_21 = add i64 %iter.sroa.5.03, -2
  %_20 = getelementptr inbounds nuw i8, ptr %iter.sroa.3.04, i64 8
  %0 = getelementptr inbounds nuw i8, ptr %iter.sroa.3.04, i64 4
  %_6 = load float, ptr %0, align 4, !noundef !11
  %1 = load float, ptr %iter.sroa.3.04, align 4, !noundef !11
  %2 = fadd float %_6, %1
  store float %2, ptr %iter.sroa.3.04, align 4
  %_14.not = icmp eq i64 %_21, 0
  br i1 %_14.not, label %bb6, label %bb3
}

; Function Attrs: nonlazybind uwtable
define void @gather(ptr noalias noundef nonnull writeonly align 8 captures(none) %a.0, i64 noundef range(i64 0, 1152921504606846976) %a.1, ptr noalias noundef nonnull readonly align 8 captures(none) %b.0, i64 noundef range(i64 0, 1152921504606846976) %b.1, ptr noalias noundef nonnull readonly align 8 captures(none) %x.0, i64 noundef range(i64 0, 1152921504606846976) %x.1) unnamed_addr #3 {
start:
  %_146.not = icmp eq i64 %a.1, 0
  br i1 %_146.not, label %bb6, label %bb5

bb6:                                              ; preds = %bb4, %start
  ret void

bb5:                                              ; preds = %start, %bb4
  %iter.sroa.0.07 = phi i64 [ %0, %bb4 ], [ 0, %start ]
  %0 = add nuw nsw i64 %iter.sroa.0.07, 1
  %exitcond.not = icmp eq i64 %iter.sroa.0.07, %x.1
  br i1 %exitcond.not, label %panic, label %bb2

bb2:                                              ; preds = %bb5
  %1 = getelementptr inbounds nuw i64, ptr %x.0, i64 %iter.sroa.0.07
  %_8 = load i64, ptr %1, align 8, !noundef !11
  %_12 = icmp ult i64 %_8, %b.1
  br i1 %_12, label %bb4, label %panic1

panic:                                            ; preds = %bb5
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %x.1, i64 noundef %x.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_99ea1471a816ac967b4c87699c87161e) #11
  unreachable

panic1:                                           ; preds = %bb2
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_8, i64 noundef %b.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_1abd41a4f85436be23899f45c4200c5f) #11
  unreachable

bb4:                                              ; preds = %bb2
  %2 = getelementptr inbounds nuw double, ptr %b.0, i64 %_8
  %_7 = load double, ptr %2, align 8, !noundef !11
  %3 = getelementptr inbounds nuw double, ptr %a.0, i64 %iter.sroa.0.07
  store double %_7, ptr %3, align 8
  %exitcond11.not = icmp eq i64 %0, %a.1
  br i1 %exitcond11.not, label %bb6, label %bb5
}

; Function Attrs: nonlazybind uwtable
define void @inclusive(ptr noalias noundef nonnull align 8 captures(none) %a.0, i64 noundef range(i64 0, 1152921504606846976) %a.1, i64 noundef %n) unnamed_addr #3 {
start:
  br label %bb2.i

bb2.i:                                            ; preds = %start, %bb5
  %iter.sroa.0.011 = phi i64 [ 0, %start ], [ %spec.select9, %bb5 ]
  %_10 = icmp samesign ult i64 %iter.sroa.0.011, %a.1
  br i1 %_10, label %bb5, label %panic

bb4:                                              ; preds = %bb5
  ret void

bb5:                                              ; preds = %bb2.i
  %_0.i3.i = icmp uge i64 %iter.sroa.0.011, %n
  %not._0.i3.i = xor i1 %_0.i3.i, true
  %_0.i4.i = zext i1 %not._0.i3.i to i64
  %spec.select9 = add nuw nsw i64 %iter.sroa.0.011, %_0.i4.i
  %0 = getelementptr inbounds nuw double, ptr %a.0, i64 %iter.sroa.0.011
  %1 = load double, ptr %0, align 8, !noundef !11
  %2 = fadd double %1, 1.000000e+00
  store double %2, ptr %0, align 8
  %_0.i.not.i = icmp ugt i64 %spec.select9, %n
  %or.cond = select i1 %_0.i3.i, i1 true, i1 %_0.i.not.i
  br i1 %or.cond, label %bb4, label %bb2.i

panic:                                            ; preds = %bb2.i
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %iter.sroa.0.011, i64 noundef %a.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_d7bb315fe63864d67bd49282c4417364) #11
  unreachable
}

; Function Attrs: nonlazybind uwtable
define void @jacobi(ptr noalias noundef nonnull writeonly align 8 captures(none) %y.0, i64 noundef range(i64 0, 1152921504606846976) %y.1, ptr noalias noundef nonnull readonly align 8 captures(none) %a.0, i64 noundef range(i64 0, 1152921504606846976) %a.1, i64 noundef %n) unnamed_addr #3 {
start:
  %iter2 = add i64 %n, -1
  %_3225 = icmp ugt i64 %iter2, 1
  br i1 %_3225, label %bb10.lr.ph, label %bb9

bb1.loopexit:                                     ; preds = %bb7
  %exitcond46.not = icmp eq i64 %0, %iter2
  br i1 %exitcond46.not, label %bb9, label %bb10.lr.ph

bb9:                                              ; preds = %bb1.loopexit, %start
  ret void

bb10.lr.ph:                                       ; preds = %start, %bb1.loopexit
  %iter.sroa.0.026 = phi i64 [ %0, %bb1.loopexit ], [ 1, %start ]
  %0 = add nuw i64 %iter.sroa.0.026, 1
  %_14 = mul i64 %iter.sroa.0.026, %n
  %_23 = add i64 %iter.sroa.0.026, -1
  %_22 = mul i64 %_23, %n
  %_27 = mul i64 %0, %n
  br label %bb10

bb10:                                             ; preds = %bb10.lr.ph, %bb7
  %iter1.sroa.0.024 = phi i64 [ 1, %bb10.lr.ph ], [ %1, %bb7 ]
  %1 = add nuw nsw i64 %iter1.sroa.0.024, 1
  %_13 = add i64 %iter1.sroa.0.024, %_14
  %_12 = add i64 %_13, -1
  %_16 = icmp ult i64 %_12, %a.1
  br i1 %_16, label %bb3, label %panic

bb3:                                              ; preds = %bb10
  %_18 = add i64 %_13, 1
  %_19 = icmp ult i64 %_18, %a.1
  br i1 %_19, label %bb4, label %panic3

panic:                                            ; preds = %bb10
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_12, i64 noundef %a.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_fcc773bb1299413bba9c52205e0f6563) #11
  unreachable

bb4:                                              ; preds = %bb3
  %_21 = add i64 %iter1.sroa.0.024, %_22
  %_24 = icmp ult i64 %_21, %a.1
  br i1 %_24, label %bb5, label %panic4

panic3:                                           ; preds = %bb3
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_18, i64 noundef %a.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_93dc40590b995c060e7518f43763b092) #11
  unreachable

bb5:                                              ; preds = %bb4
  %2 = getelementptr inbounds nuw double, ptr %a.0, i64 %_12
  %_11 = load double, ptr %2, align 8, !noundef !11
  %3 = getelementptr inbounds nuw double, ptr %a.0, i64 %_18
  %_17 = load double, ptr %3, align 8, !noundef !11
  %_10 = fadd double %_11, %_17
  %4 = getelementptr inbounds nuw double, ptr %a.0, i64 %_21
  %_20 = load double, ptr %4, align 8, !noundef !11
  %_9 = fadd double %_10, %_20
  %_26 = add i64 %iter1.sroa.0.024, %_27
  %_29 = icmp ult i64 %_26, %a.1
  br i1 %_29, label %bb6, label %panic5

panic4:                                           ; preds = %bb4
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_21, i64 noundef %a.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_bb56a641e5804f35701e28569ec0bdba) #11
  unreachable

bb6:                                              ; preds = %bb5
  %_31 = icmp ult i64 %_13, %y.1
  br i1 %_31, label %bb7, label %panic6

panic5:                                           ; preds = %bb5
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_26, i64 noundef %a.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_2775754d04fb111b43532054caf6b127) #11
  unreachable

bb7:                                              ; preds = %bb6
  %5 = getelementptr inbounds nuw double, ptr %a.0, i64 %_26
  %_25 = load double, ptr %5, align 8, !noundef !11
  %6 = getelementptr inbounds nuw double, ptr %y.0, i64 %_13
  %7 = fadd double %_9, %_25
  store double %7, ptr %6, align 8
  %exitcond.not = icmp eq i64 %1, %iter2
  br i1 %exitcond.not, label %bb1.loopexit, label %bb10

panic6:                                           ; preds = %bb6
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_13, i64 noundef %y.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_f3e2ef2cee29fef688766f0ab1baf618) #11
  unreachable
}

; Function Attrs: nonlazybind uwtable
define void @matvec(ptr noalias noundef nonnull writeonly align 8 captures(none) %y.0, i64 noundef range(i64 0, 1152921504606846976) %y.1, ptr noalias noundef nonnull readonly align 8 captures(none) %a.0, i64 noundef range(i64 0, 1152921504606846976) %a.1, ptr noalias noundef nonnull readonly align 8 captures(none) %x.0, i64 noundef range(i64 0, 1152921504606846976) %x.1, i64 noundef %n, i64 noundef %m) unnamed_addr #3 {
start:
  %_2218.not = icmp eq i64 %n, 0
  br i1 %_2218.not, label %bb7, label %bb6.lr.ph

bb6.lr.ph:                                        ; preds = %start
  %_2615.not = icmp eq i64 %m, 0
  br label %bb6

bb7:                                              ; preds = %bb5, %start
  ret void

bb6:                                              ; preds = %bb6.lr.ph, %bb5
  %iter.sroa.0.019 = phi i64 [ 0, %bb6.lr.ph ], [ %0, %bb5 ]
  %0 = add nuw nsw i64 %iter.sroa.0.019, 1
  br i1 %_2615.not, label %bb9, label %bb8.lr.ph

bb8.lr.ph:                                        ; preds = %bb6
  %_14 = mul i64 %iter.sroa.0.019, %m
  br label %bb8

bb9:                                              ; preds = %bb4, %bb6
  %s.sroa.0.0.lcssa = phi double [ 0.000000e+00, %bb6 ], [ %5, %bb4 ]
  %exitcond28.not = icmp eq i64 %iter.sroa.0.019, %y.1
  br i1 %exitcond28.not, label %panic, label %bb5

bb8:                                              ; preds = %bb8.lr.ph, %bb4
  %iter1.sroa.0.017 = phi i64 [ 0, %bb8.lr.ph ], [ %1, %bb4 ]
  %s.sroa.0.016 = phi double [ 0.000000e+00, %bb8.lr.ph ], [ %5, %bb4 ]
  %1 = add nuw nsw i64 %iter1.sroa.0.017, 1
  %_13 = add nuw nsw i64 %iter1.sroa.0.017, %_14
  %_16 = icmp ult i64 %_13, %a.1
  br i1 %_16, label %bb3, label %panic2

bb5:                                              ; preds = %bb9
  %2 = getelementptr inbounds nuw double, ptr %y.0, i64 %iter.sroa.0.019
  store double %s.sroa.0.0.lcssa, ptr %2, align 8
  %exitcond29.not = icmp eq i64 %0, %n
  br i1 %exitcond29.not, label %bb7, label %bb6

panic:                                            ; preds = %bb9
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %y.1, i64 noundef %y.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_1a2bce266348134adf04c5e58ad3463a) #11
  unreachable

bb3:                                              ; preds = %bb8
  %exitcond.not = icmp eq i64 %iter1.sroa.0.017, %x.1
  br i1 %exitcond.not, label %panic3, label %bb4

panic2:                                           ; preds = %bb8
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_13, i64 noundef %a.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_4b917f59d4e88e21e26668e4d9ee9c6c) #11
  unreachable

bb4:                                              ; preds = %bb3
  %3 = getelementptr inbounds nuw double, ptr %a.0, i64 %_13
  %_12 = load double, ptr %3, align 8, !noundef !11
  %4 = getelementptr inbounds nuw double, ptr %x.0, i64 %iter1.sroa.0.017
  %_17 = load double, ptr %4, align 8, !noundef !11
  %_11 = fmul double %_12, %_17
  %5 = fadd double %s.sroa.0.016, %_11
  %exitcond27.not = icmp eq i64 %1, %m
  br i1 %exitcond27.not, label %bb9, label %bb8

panic3:                                           ; preds = %bb3
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %x.1, i64 noundef %x.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_77992ee86f1fae967b9fb76b43c2080e) #11
  unreachable
}

; Function Attrs: nofree norecurse nosync nounwind nonlazybind memory(argmem: read) uwtable
define noundef range(i32 0, -2147483648) i32 @maxed(ptr noalias noundef nonnull readonly align 4 captures(none) %a.0, i64 noundef range(i64 0, 2305843009213693952) %a.1) unnamed_addr #4 personality ptr @rust_eh_personality {
start:
  %0 = icmp eq i64 %a.1, 0
  br i1 %0, label %"_ZN91_$LT$core..slice..iter..Iter$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$4fold17h438cfa35bd48101bE.exit", label %bb8.i

bb8.i:                                            ; preds = %start, %bb8.i
  %i.sroa.0.0.i = phi i64 [ %_27.i, %bb8.i ], [ 0, %start ]
  %acc.sroa.0.0.i = phi i32 [ %_0.sroa.0.0.i.i.i, %bb8.i ], [ 0, %start ]
  %_45.i = getelementptr inbounds nuw i32, ptr %a.0, i64 %i.sroa.0.0.i
  %v.i.i = load i32, ptr %_45.i, align 4, !alias.scope !28, !noundef !11
  %_0.sroa.0.0.i.i.i = tail call noundef i32 @llvm.smax.i32(i32 %v.i.i, i32 %acc.sroa.0.0.i)
  %_27.i = add nuw nsw i64 %i.sroa.0.0.i, 1
  %_28.i = icmp eq i64 %_27.i, %a.1
  br i1 %_28.i, label %"_ZN91_$LT$core..slice..iter..Iter$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$4fold17h438cfa35bd48101bE.exit", label %bb8.i

"_ZN91_$LT$core..slice..iter..Iter$LT$T$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$4fold17h438cfa35bd48101bE.exit": ; preds = %bb8.i, %start
  %_0.sroa.0.0.i = phi i32 [ 0, %start ], [ %_0.sroa.0.0.i.i.i, %bb8.i ]
  ret i32 %_0.sroa.0.0.i
}

; Function Attrs: nofree norecurse nosync nounwind nonlazybind memory(argmem: read) uwtable
define { i32, i32 } @maxed2(ptr noalias noundef nonnull readonly align 4 captures(none) %a.0, i64 noundef range(i64 0, 2305843009213693952) %a.1) unnamed_addr #4 personality ptr @rust_eh_personality {
start:
  %_6.i.i.i = icmp eq i64 %a.1, 0
  br i1 %_6.i.i.i, label %_ZN4core4iter6traits8iterator8Iterator6reduce17hc5064484d9f3b733E.exit, label %bb12.i

bb12.i:                                           ; preds = %start
  %_16.i.i.i = getelementptr inbounds nuw i8, ptr %a.0, i64 4
  %v.i.i = load i32, ptr %a.0, align 4, !noalias !31, !noundef !11
  %0 = icmp eq i64 %a.1, 1
  br i1 %0, label %_ZN4core4iter6traits8iterator8Iterator6reduce17hc5064484d9f3b733E.exit, label %bb5.i.i.i

bb5.i.i.i:                                        ; preds = %bb12.i
  %1 = add nuw nsw i64 %a.1, 4611686018427387903
  %2 = and i64 %1, 4611686018427387903
  br label %bb8.i.i.i

bb8.i.i.i:                                        ; preds = %bb8.i.i.i, %bb5.i.i.i
  %i.sroa.0.0.i.i.i = phi i64 [ 0, %bb5.i.i.i ], [ %_27.i.i.i, %bb8.i.i.i ]
  %acc.sroa.0.0.i.i.i = phi i32 [ %v.i.i, %bb5.i.i.i ], [ %_0.sroa.0.0.i.i.i.i.i.i, %bb8.i.i.i ]
  %_45.i.i.i = getelementptr inbounds nuw i32, ptr %_16.i.i.i, i64 %i.sroa.0.0.i.i.i
  %elt.i.i.i.i = load i32, ptr %_45.i.i.i, align 4, !alias.scope !34, !noundef !11
  %_0.sroa.0.0.i.i.i.i.i.i = tail call noundef i32 @llvm.smax.i32(i32 %acc.sroa.0.0.i.i.i, i32 %elt.i.i.i.i)
  %_27.i.i.i = add nuw i64 %i.sroa.0.0.i.i.i, 1
  %_28.i.i.i = icmp eq i64 %_27.i.i.i, %2
  br i1 %_28.i.i.i, label %_ZN4core4iter6traits8iterator8Iterator6reduce17hc5064484d9f3b733E.exit, label %bb8.i.i.i

_ZN4core4iter6traits8iterator8Iterator6reduce17hc5064484d9f3b733E.exit: ; preds = %bb8.i.i.i, %start, %bb12.i
  %_0.sroa.3.0.i = phi i32 [ undef, %start ], [ %v.i.i, %bb12.i ], [ %_0.sroa.0.0.i.i.i.i.i.i, %bb8.i.i.i ]
  %_0.sroa.0.0.i = phi i32 [ 0, %start ], [ 1, %bb12.i ], [ 1, %bb8.i.i.i ]
  %3 = insertvalue { i32, i32 } poison, i32 %_0.sroa.0.0.i, 0
  %4 = insertvalue { i32, i32 } %3, i32 %_0.sroa.3.0.i, 1
  ret { i32, i32 } %4
}

; Function Attrs: nonlazybind uwtable
define void @reversed(ptr noalias noundef nonnull align 8 captures(none) %a.0, i64 noundef range(i64 0, 1152921504606846976) %a.1, i64 noundef %0) unnamed_addr #3 {
start:
  %_7.not3 = icmp eq i64 %0, 0
  br i1 %_7.not3, label %bb4, label %bb3.preheader

bb3.preheader:                                    ; preds = %start
  %1 = add i64 %0, -1
  %_6.first_iter = icmp ult i64 %1, %a.1
  br label %bb3

bb4:                                              ; preds = %bb2, %start
  ret void

bb3:                                              ; preds = %bb3.preheader, %bb2
  %n.sroa.0.04 = phi i64 [ %_8, %bb2 ], [ %0, %bb3.preheader ]
  %_8 = add i64 %n.sroa.0.04, -1
  br i1 %_6.first_iter, label %bb2, label %panic

bb2:                                              ; preds = %bb3
  %2 = getelementptr inbounds nuw double, ptr %a.0, i64 %_8
  %3 = load double, ptr %2, align 8, !noundef !11
  %4 = fadd double %3, 1.000000e+00
  store double %4, ptr %2, align 8
  %_7.not = icmp eq i64 %_8, 0
  br i1 %_7.not, label %bb4, label %bb3

panic:                                            ; preds = %bb3
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_8, i64 noundef %a.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_85ddb7c3e512d8af6513ca7d0f84f775) #11
  unreachable
}

; Function Attrs: nonlazybind uwtable
define void @rows_depend(ptr noalias noundef nonnull align 8 captures(none) %a.0, i64 noundef range(i64 0, 1152921504606846976) %a.1, i64 noundef %n, i64 noundef %m) unnamed_addr #3 {
start:
  %_178 = icmp ugt i64 %n, 1
  br i1 %_178, label %bb5.lr.ph, label %bb6

bb5.lr.ph:                                        ; preds = %start
  %_216.not = icmp eq i64 %m, 0
  br label %bb5

bb1.loopexit:                                     ; preds = %bb4, %bb5
  %exitcond13.not = icmp eq i64 %0, %n
  br i1 %exitcond13.not, label %bb6, label %bb5

bb6:                                              ; preds = %bb1.loopexit, %start
  ret void

bb5:                                              ; preds = %bb5.lr.ph, %bb1.loopexit
  %iter.sroa.0.09 = phi i64 [ 1, %bb5.lr.ph ], [ %0, %bb1.loopexit ]
  %0 = add nuw i64 %iter.sroa.0.09, 1
  br i1 %_216.not, label %bb1.loopexit, label %bb7.lr.ph

bb7.lr.ph:                                        ; preds = %bb5
  %_11 = add i64 %iter.sroa.0.09, -1
  %_10 = mul i64 %_11, %m
  %_15 = mul i64 %iter.sroa.0.09, %m
  br label %bb7

bb7:                                              ; preds = %bb7.lr.ph, %bb4
  %iter1.sroa.0.07 = phi i64 [ 0, %bb7.lr.ph ], [ %1, %bb4 ]
  %1 = add nuw nsw i64 %iter1.sroa.0.07, 1
  %_9 = add nuw nsw i64 %iter1.sroa.0.07, %_10
  %_13 = icmp ult i64 %_9, %a.1
  br i1 %_13, label %bb3, label %panic

bb3:                                              ; preds = %bb7
  %_14 = add nuw nsw i64 %iter1.sroa.0.07, %_15
  %_16 = icmp ult i64 %_14, %a.1
  br i1 %_16, label %bb4, label %panic2

panic:                                            ; preds = %bb7
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_9, i64 noundef %a.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_72641576c90acccb6ce45d42ce239467) #11
  unreachable

bb4:                                              ; preds = %bb3
  %2 = getelementptr inbounds nuw double, ptr %a.0, i64 %_9
  %_8 = load double, ptr %2, align 8, !noundef !11
  %3 = getelementptr inbounds nuw double, ptr %a.0, i64 %_14
  %4 = load double, ptr %3, align 8, !noundef !11
  %5 = fadd double %_8, %4
  store double %5, ptr %3, align 8
  %exitcond.not = icmp eq i64 %1, %m
  br i1 %exitcond.not, label %bb1.loopexit, label %bb7

panic2:                                           ; preds = %bb3
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_14, i64 noundef %a.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_76b84865c25846fc56edd259a659ce81) #11
  unreachable
}

; Function Attrs: nofree norecurse nosync nounwind nonlazybind memory(argmem: readwrite) uwtable
define void @scan(ptr noalias noundef nonnull align 4 captures(address) %a.0, i64 noundef range(i64 0, 2305843009213693952) %a.1) unnamed_addr #2 {
start:
  %_12.idx = shl nuw nsw i64 %a.1, 2
  %_12 = getelementptr inbounds nuw i8, ptr %a.0, i64 %_12.idx
  %_192 = icmp eq i64 %a.1, 0
  br i1 %_192, label %bb2, label %bb3

bb3:                                              ; preds = %start, %bb3
  %s.sroa.0.04 = phi i32 [ %_6, %bb3 ], [ 0, %start ]
  %iter.sroa.0.03 = phi ptr [ %_25, %bb3 ], [ %a.0, %start ]
  %_25 = getelementptr inbounds nuw i8, ptr %iter.sroa.0.03, i64 4
  %_7 = load i32, ptr %iter.sroa.0.03, align 4, !noundef !11
  %_6 = add i32 %_7, %s.sroa.0.04
  store i32 %_6, ptr %iter.sroa.0.03, align 4
  %_19 = icmp eq ptr %_25, %_12
  br i1 %_19, label %bb2, label %bb3

bb2:                                              ; preds = %bb3, %start
  ret void
}

; Function Attrs: nonlazybind uwtable
define void @scatter(ptr noalias noundef nonnull writeonly align 8 captures(none) %a.0, i64 noundef range(i64 0, 1152921504606846976) %a.1, ptr noalias noundef nonnull readonly align 8 captures(none) %b.0, i64 noundef range(i64 0, 1152921504606846976) %b.1, ptr noalias noundef nonnull readonly align 8 captures(none) %x.0, i64 noundef range(i64 0, 1152921504606846976) %x.1) unnamed_addr #3 {
start:
  %_146.not = icmp eq i64 %b.1, 0
  br i1 %_146.not, label %bb6, label %bb5

bb6:                                              ; preds = %bb4, %start
  ret void

bb5:                                              ; preds = %start, %bb4
  %iter.sroa.0.07 = phi i64 [ %0, %bb4 ], [ 0, %start ]
  %0 = add nuw nsw i64 %iter.sroa.0.07, 1
  %1 = getelementptr inbounds nuw double, ptr %b.0, i64 %iter.sroa.0.07
  %_7 = load double, ptr %1, align 8, !noundef !11
  %exitcond.not = icmp eq i64 %iter.sroa.0.07, %x.1
  br i1 %exitcond.not, label %panic1, label %bb3

bb3:                                              ; preds = %bb5
  %2 = getelementptr inbounds nuw i64, ptr %x.0, i64 %iter.sroa.0.07
  %_9 = load i64, ptr %2, align 8, !noundef !11
  %_13 = icmp ult i64 %_9, %a.1
  br i1 %_13, label %bb4, label %panic2

panic1:                                           ; preds = %bb5
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %x.1, i64 noundef %x.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_372a8eb83ca8d15dd03ef01649f3a20d) #11
  unreachable

bb4:                                              ; preds = %bb3
  %3 = getelementptr inbounds nuw double, ptr %a.0, i64 %_9
  store double %_7, ptr %3, align 8
  %exitcond11.not = icmp eq i64 %0, %b.1
  br i1 %exitcond11.not, label %bb6, label %bb5

panic2:                                           ; preds = %bb3
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_9, i64 noundef %a.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_6491214938b3ddf61d4c1543a0600d07) #11
  unreachable
}

; Function Attrs: nonlazybind uwtable
define void @shifted(ptr noalias noundef nonnull align 8 captures(none) %a.0, i64 noundef range(i64 0, 1152921504606846976) %a.1) unnamed_addr #3 {
start:
  %iter1 = add nsw i64 %a.1, -1
  %_104.not = icmp eq i64 %iter1, 0
  br i1 %_104.not, label %bb5, label %bb4.preheader

bb4.preheader:                                    ; preds = %start
  %0 = tail call i64 @llvm.usub.sat.i64(i64 %a.1, i64 1)
  br label %bb4

bb5:                                              ; preds = %bb3, %start
  ret void

bb4:                                              ; preds = %bb4.preheader, %bb3
  %iter.sroa.0.05 = phi i64 [ %1, %bb3 ], [ 0, %bb4.preheader ]
  %1 = add nuw nsw i64 %iter.sroa.0.05, 1
  %exitcond.not = icmp eq i64 %iter.sroa.0.05, %0
  br i1 %exitcond.not, label %panic, label %bb3

panic:                                            ; preds = %bb4
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %1, i64 noundef %a.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_da19599b8dcee6e47b57ac5e059433f1) #11
  unreachable

bb3:                                              ; preds = %bb4
  %2 = getelementptr inbounds nuw double, ptr %a.0, i64 %1
  %_6 = load double, ptr %2, align 8, !noundef !11
  %3 = getelementptr inbounds nuw double, ptr %a.0, i64 %iter.sroa.0.05
  %4 = fmul double %_6, 2.000000e+00
  store double %4, ptr %3, align 8
  %exitcond7.not = icmp eq i64 %1, %iter1
  br i1 %exitcond7.not, label %bb5, label %bb4
}

; Function Attrs: nofree norecurse nosync nounwind nonlazybind memory(argmem: readwrite) uwtable
define void @sines(ptr noalias noundef nonnull align 8 captures(address) %a.0, i64 noundef range(i64 0, 1152921504606846976) %a.1) unnamed_addr #2 {
start:
  %_12.idx = shl nuw nsw i64 %a.1, 3
  %_12 = getelementptr inbounds nuw i8, ptr %a.0, i64 %_12.idx
  %_193 = icmp eq i64 %a.1, 0
  br i1 %_193, label %bb2, label %bb3

bb3:                                              ; preds = %start, %bb3
  %iter.sroa.0.04 = phi ptr [ %_25, %bb3 ], [ %a.0, %start ]
  %_25 = getelementptr inbounds nuw i8, ptr %iter.sroa.0.04, i64 8
  %_8 = load double, ptr %iter.sroa.0.04, align 8, !noundef !11
  %0 = tail call double @llvm.sin.f64(double %_8)
  %1 = tail call double @llvm.fabs.f64(double %0)
  %2 = tail call double @llvm.sqrt.f64(double %1)
  store double %2, ptr %iter.sroa.0.04, align 8
  %_19 = icmp eq ptr %_25, %_12
  br i1 %_19, label %bb2, label %bb3

bb2:                                              ; preds = %bb3, %start
  ret void
}

; Function Attrs: nonlazybind uwtable
define void @stepped(ptr noalias noundef nonnull align 8 captures(none) %a.0, i64 noundef range(i64 0, 1152921504606846976) %a.1) unnamed_addr #3 personality ptr @rust_eh_personality {
start:
  %d8.i.i = lshr i64 %a.1, 1
  %yield_count.sroa.0.0.i.i = sub nsw i64 %a.1, %d8.i.i
  %_11.not6 = icmp eq i64 %yield_count.sroa.0.0.i.i, 0
  br i1 %_11.not6, label %bb5, label %bb4

bb5:                                              ; preds = %bb2, %start
  ret void

bb4:                                              ; preds = %start, %bb2
  %iter1.sroa.0.08 = phi i64 [ %0, %bb2 ], [ %yield_count.sroa.0.0.i.i, %start ]
  %iter.sroa.0.07 = phi i64 [ %1, %bb2 ], [ 0, %start ]
  %_7 = icmp samesign ult i64 %iter.sroa.0.07, %a.1
  br i1 %_7, label %bb2, label %panic

bb2:                                              ; preds = %bb4
  %0 = add nsw i64 %iter1.sroa.0.08, -1
  %1 = add nuw nsw i64 %iter.sroa.0.07, 2
  %2 = getelementptr inbounds nuw double, ptr %a.0, i64 %iter.sroa.0.07
  %3 = load double, ptr %2, align 8, !noundef !11
  %4 = fadd double %3, 1.000000e+00
  store double %4, ptr %2, align 8
  %_11.not = icmp eq i64 %0, 0
  br i1 %_11.not, label %bb5, label %bb4

panic:                                            ; preds = %bb4
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %iter.sroa.0.07, i64 noundef %a.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_378b35949382bbb791ccdc815f4a2f0e) #11
  unreachable
}

; Function Attrs: nonlazybind uwtable
define void @swapped(ptr noalias noundef nonnull align 4 captures(none) %a.0, i64 noundef range(i64 0, 2305843009213693952) %a.1) unnamed_addr #3 {
start:
  %iter15 = lshr i64 %a.1, 1
  %_86.not = icmp eq i64 %iter15, 0
  br i1 %_86.not, label %bb3, label %bb2

bb3:                                              ; preds = %bb5, %start
  ret void

bb2:                                              ; preds = %start, %bb5
  %iter.sroa.0.07 = phi i64 [ %1, %bb5 ], [ 0, %start ]
  %0 = xor i64 %iter.sroa.0.07, -1
  %_6 = add nsw i64 %a.1, %0
  %_15 = icmp ult i64 %_6, %a.1
  br i1 %_15, label %bb5, label %panic2

bb5:                                              ; preds = %bb2
  %1 = add nuw nsw i64 %iter.sroa.0.07, 1
  %_12 = getelementptr inbounds nuw i32, ptr %a.0, i64 %iter.sroa.0.07
  %_14 = getelementptr inbounds nuw i32, ptr %a.0, i64 %_6
  %_16.sroa.0.0.copyload = load i32, ptr %_12, align 4
  %2 = load i32, ptr %_14, align 4
  store i32 %2, ptr %_12, align 4
  store i32 %_16.sroa.0.0.copyload, ptr %_14, align 4
  %exitcond.not = icmp eq i64 %1, %iter15
  br i1 %exitcond.not, label %bb3, label %bb2

panic2:                                           ; preds = %bb2
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_6, i64 noundef %a.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_f9fbb42419e1492dc340fead874d17a2) #11
  unreachable
}

; Function Attrs: nonlazybind uwtable
define void @three(ptr noalias noundef nonnull writeonly align 8 captures(none) %y.0, i64 noundef range(i64 0, 1152921504606846976) %y.1, ptr noalias noundef nonnull readonly align 8 captures(none) %a.0, i64 noundef range(i64 0, 1152921504606846976) %a.1) unnamed_addr #3 {
start:
  %iter1 = add nsw i64 %a.1, -1
  %_1816 = icmp ugt i64 %iter1, 1
  br i1 %_1816, label %bb6.preheader, label %bb7

bb6.preheader:                                    ; preds = %start
  %0 = add nuw nsw i64 %a.1, 1
  %umax = tail call i64 @llvm.umax.i64(i64 %a.1, i64 1)
  %umax31 = tail call i64 @llvm.umax.i64(i64 %a.1, i64 2)
  %1 = add nsw i64 %umax31, -1
  %umax33 = tail call i64 @llvm.umax.i64(i64 %y.1, i64 1)
  br label %bb6

bb7:                                              ; preds = %bb5, %start
  ret void

bb6:                                              ; preds = %bb6.preheader, %bb5
  %iter.sroa.0.017 = phi i64 [ %2, %bb5 ], [ 1, %bb6.preheader ]
  %2 = add nuw nsw i64 %iter.sroa.0.017, 1
  %_9 = add nsw i64 %iter.sroa.0.017, -1
  %exitcond.not = icmp eq i64 %iter.sroa.0.017, %0
  br i1 %exitcond.not, label %panic, label %bb2

bb2:                                              ; preds = %bb6
  %exitcond30.not = icmp eq i64 %iter.sroa.0.017, %umax
  br i1 %exitcond30.not, label %panic2, label %bb3

panic:                                            ; preds = %bb6
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_9, i64 noundef %a.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_20a2e97a35bfe81fc1262d163241b0e3) #11
  unreachable

bb3:                                              ; preds = %bb2
  %3 = getelementptr inbounds nuw double, ptr %a.0, i64 %_9
  %_8 = load double, ptr %3, align 8, !noundef !11
  %4 = getelementptr inbounds nuw double, ptr %a.0, i64 %iter.sroa.0.017
  %_11 = load double, ptr %4, align 8, !noundef !11
  %_7 = fadd double %_8, %_11
  %exitcond32.not = icmp eq i64 %iter.sroa.0.017, %1
  br i1 %exitcond32.not, label %panic3, label %bb4

panic2:                                           ; preds = %bb2
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %umax, i64 noundef %a.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_05e82e5a11c5299e00f73757b6ec1465) #11
  unreachable

bb4:                                              ; preds = %bb3
  %exitcond34.not = icmp eq i64 %iter.sroa.0.017, %umax33
  br i1 %exitcond34.not, label %panic4, label %bb5

panic3:                                           ; preds = %bb3
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %2, i64 noundef %a.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_0888b0114e4c20f122731fc6cbfd7323) #11
  unreachable

bb5:                                              ; preds = %bb4
  %5 = getelementptr inbounds nuw double, ptr %a.0, i64 %2
  %_13 = load double, ptr %5, align 8, !noundef !11
  %6 = getelementptr inbounds nuw double, ptr %y.0, i64 %iter.sroa.0.017
  %7 = fadd double %_7, %_13
  store double %7, ptr %6, align 8
  %exitcond35.not = icmp eq i64 %2, %iter1
  br i1 %exitcond35.not, label %bb7, label %bb6

panic4:                                           ; preds = %bb4
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %umax33, i64 noundef %y.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_64ecfc5caf07868155fe66a9dbe876b5) #11
  unreachable
}

; Function Attrs: nonlazybind uwtable
define void @transpose(ptr noalias noundef nonnull writeonly align 8 captures(none) %y.0, i64 noundef range(i64 0, 1152921504606846976) %y.1, ptr noalias noundef nonnull readonly align 8 captures(none) %a.0, i64 noundef range(i64 0, 1152921504606846976) %a.1, i64 noundef %n, i64 noundef %m) unnamed_addr #3 {
start:
  %_188.not = icmp eq i64 %n, 0
  br i1 %_188.not, label %bb6, label %bb5.lr.ph

bb5.lr.ph:                                        ; preds = %start
  %_226.not = icmp eq i64 %m, 0
  br label %bb5

bb1.loopexit:                                     ; preds = %bb4, %bb5
  %exitcond13.not = icmp eq i64 %0, %n
  br i1 %exitcond13.not, label %bb6, label %bb5

bb6:                                              ; preds = %bb1.loopexit, %start
  ret void

bb5:                                              ; preds = %bb5.lr.ph, %bb1.loopexit
  %iter.sroa.0.09 = phi i64 [ 0, %bb5.lr.ph ], [ %0, %bb1.loopexit ]
  %0 = add nuw i64 %iter.sroa.0.09, 1
  br i1 %_226.not, label %bb1.loopexit, label %bb7.lr.ph

bb7.lr.ph:                                        ; preds = %bb5
  %_11 = mul i64 %iter.sroa.0.09, %m
  br label %bb7

bb7:                                              ; preds = %bb7.lr.ph, %bb4
  %iter1.sroa.0.07 = phi i64 [ 0, %bb7.lr.ph ], [ %1, %bb4 ]
  %1 = add nuw nsw i64 %iter1.sroa.0.07, 1
  %_10 = add nuw nsw i64 %iter1.sroa.0.07, %_11
  %_13 = icmp ult i64 %_10, %a.1
  br i1 %_13, label %bb3, label %panic

bb3:                                              ; preds = %bb7
  %_15 = mul i64 %iter1.sroa.0.07, %n
  %_14 = add i64 %_15, %iter.sroa.0.09
  %_17 = icmp ult i64 %_14, %y.1
  br i1 %_17, label %bb4, label %panic2

panic:                                            ; preds = %bb7
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_10, i64 noundef %a.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_0af71e5c0587d48e1c929377c3524462) #11
  unreachable

bb4:                                              ; preds = %bb3
  %2 = getelementptr inbounds nuw double, ptr %a.0, i64 %_10
  %_9 = load double, ptr %2, align 8, !noundef !11
  %3 = getelementptr inbounds nuw double, ptr %y.0, i64 %_14
  store double %_9, ptr %3, align 8
  %exitcond.not = icmp eq i64 %1, %m
  br i1 %exitcond.not, label %bb1.loopexit, label %bb7

panic2:                                           ; preds = %bb3
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_14, i64 noundef %y.1, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_e1f137f95fe79de5e370b223d687cbcf) #11
  unreachable
}

; Function Attrs: nonlazybind uwtable
define void @vecs(ptr noalias noundef readonly align 8 captures(none) dereferenceable(24) %a, ptr noalias noundef readonly align 8 captures(none) dereferenceable(24) %b) unnamed_addr #3 {
start:
  %0 = getelementptr inbounds nuw i8, ptr %a, i64 16
  %iter1 = load i64, ptr %0, align 8, !noundef !11
  %_9 = icmp ult i64 %iter1, 1152921504606846976
  tail call void @llvm.assume(i1 %_9)
  %_105.not = icmp eq i64 %iter1, 0
  br i1 %_105.not, label %bb3, label %bb2.lr.ph

bb2.lr.ph:                                        ; preds = %start
  %1 = getelementptr inbounds nuw i8, ptr %b, i64 16
  %_16 = load i64, ptr %1, align 8, !noundef !11
  %2 = getelementptr inbounds nuw i8, ptr %a, i64 8
  %_23 = load ptr, ptr %2, align 8, !nonnull !11
  %3 = getelementptr inbounds nuw i8, ptr %b, i64 8
  %_17 = load ptr, ptr %3, align 8, !nonnull !11
  br label %bb2

bb3:                                              ; preds = %bb5, %start
  ret void

bb2:                                              ; preds = %bb2.lr.ph, %bb5
  %iter.sroa.0.06 = phi i64 [ 0, %bb2.lr.ph ], [ %4, %bb5 ]
  %exitcond.not = icmp eq i64 %iter.sroa.0.06, %_16
  br i1 %exitcond.not, label %panic, label %bb5

panic:                                            ; preds = %bb2
; call core::panicking::panic_bounds_check
  tail call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef %_16, i64 noundef %_16, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24) @alloc_97bff74f0a21f6bf29af5f7019895e36) #11
  unreachable

bb5:                                              ; preds = %bb2
  %4 = add nuw nsw i64 %iter.sroa.0.06, 1
  %_7 = getelementptr inbounds nuw double, ptr %_17, i64 %iter.sroa.0.06
  %_6 = load double, ptr %_7, align 8, !noundef !11
  %_8 = getelementptr inbounds nuw double, ptr %_23, i64 %iter.sroa.0.06
  %5 = load double, ptr %_8, align 8, !noundef !11
  %6 = fadd double %_6, %5
  store double %6, ptr %_8, align 8
  %exitcond8.not = icmp eq i64 %4, %iter1
  br i1 %exitcond8.not, label %bb3, label %bb2
}

; Function Attrs: nofree norecurse nosync nounwind nonlazybind memory(argmem: readwrite) uwtable
define void @windows(ptr noalias noundef nonnull writeonly align 8 captures(none) %o.0, i64 noundef range(i64 0, 1152921504606846976) %o.1, ptr noalias noundef nonnull readonly align 8 captures(none) %a.0, i64 noundef range(i64 0, 1152921504606846976) %a.1) unnamed_addr #2 personality ptr @rust_eh_personality {
start:
  %_2.i.i.i.i = icmp samesign ugt i64 %a.1, 2
  %size.i.i.i.i = add nsw i64 %a.1, -2
  %0 = tail call i64 @llvm.umin.i64(i64 %size.i.i.i.i, i64 %o.1)
  %_2.i89 = icmp ne i64 %0, 0
  %_2.i10 = select i1 %_2.i.i.i.i, i1 %_2.i89, i1 false
  br i1 %_2.i10, label %bb8, label %bb5

bb5:                                              ; preds = %bb8, %start
  ret void

bb8:                                              ; preds = %start, %bb8
  %iter.sroa.10.011 = phi i64 [ %1, %bb8 ], [ 0, %start ]
  %1 = add nuw nsw i64 %iter.sroa.10.011, 1
  %_3.i.i = getelementptr inbounds nuw double, ptr %o.0, i64 %iter.sroa.10.011
  %data.i.i = getelementptr inbounds nuw double, ptr %a.0, i64 %iter.sroa.10.011
  %_13 = load double, ptr %data.i.i, align 8, !noundef !11
  %2 = getelementptr inbounds nuw i8, ptr %data.i.i, i64 8
  %_16 = load double, ptr %2, align 8, !noundef !11
  %_12 = fadd double %_13, %_16
  %3 = getelementptr inbounds nuw i8, ptr %data.i.i, i64 16
  %_18 = load double, ptr %3, align 8, !noundef !11
  %4 = fadd double %_12, %_18
  store double %4, ptr %_3.i.i, align 8
  %_2.i8 = icmp samesign ugt i64 %0, %1
  br i1 %_2.i8, label %bb8, label %bb5
}

; Function Attrs: nounwind nonlazybind uwtable
declare noundef range(i32 0, 10) i32 @rust_eh_personality(i32 noundef, i32 noundef, i64 noundef, ptr noundef, ptr noundef) unnamed_addr #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #6

; core::panicking::panic_bounds_check
; Function Attrs: cold minsize noinline noreturn nonlazybind optsize uwtable
declare void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 noundef, i64 noundef, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(24)) unnamed_addr #7

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sin.f64(double) #8

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fabs.f64(double) #8

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sqrt.f64(double) #8

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #9

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #10

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #10

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #10

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.usub.sat.i64(i64, i64) #10

attributes #0 = { nofree norecurse nosync nounwind nonlazybind memory(argmem: read, inaccessiblemem: write) uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #1 = { nofree norecurse nosync nounwind nonlazybind memory(argmem: read, inaccessiblemem: readwrite) uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #2 = { nofree norecurse nosync nounwind nonlazybind memory(argmem: readwrite) uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #3 = { nonlazybind uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #4 = { nofree norecurse nosync nounwind nonlazybind memory(argmem: read) uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #5 = { nounwind nonlazybind uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #6 = { mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #7 = { cold minsize noinline noreturn nonlazybind optsize uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #8 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #10 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #11 = { noinline noreturn }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 8, !"PIC Level", i32 2}
!1 = !{i32 2, !"RtLibUseGOT", i32 1}
!2 = !{}
!3 = !{!4, !6}
!4 = distinct !{!4, !5, !"_ZN108_$LT$core..iter..adapters..filter..Filter$LT$I$C$P$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$5count8to_usize28_$u7b$$u7b$closure$u7d$$u7d$17hf266c942e1499cfcE: argument 0"}
!5 = distinct !{!5, !"_ZN108_$LT$core..iter..adapters..filter..Filter$LT$I$C$P$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$5count8to_usize28_$u7b$$u7b$closure$u7d$$u7d$17hf266c942e1499cfcE"}
!6 = distinct !{!6, !7, !"_ZN4core4iter8adapters3map8map_fold28_$u7b$$u7b$closure$u7d$$u7d$17hc4a63c24ff83dccfE: %elt"}
!7 = distinct !{!7, !"_ZN4core4iter8adapters3map8map_fold28_$u7b$$u7b$closure$u7d$$u7d$17hc4a63c24ff83dccfE"}
!8 = !{!9}
!9 = distinct !{!9, !10, !"_ZN6slices7counted28_$u7b$$u7b$closure$u7d$$u7d$17h0af201a3b125a589E: %v"}
!10 = distinct !{!10, !"_ZN6slices7counted28_$u7b$$u7b$closure$u7d$$u7d$17h0af201a3b125a589E"}
!11 = !{}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4core4iter8adapters3map8map_fold28_$u7b$$u7b$closure$u7d$$u7d$17hbd86ad23613d1c82E: %elt.0"}
!14 = distinct !{!14, !"_ZN4core4iter8adapters3map8map_fold28_$u7b$$u7b$closure$u7d$$u7d$17hbd86ad23613d1c82E"}
!15 = !{!16}
!16 = distinct !{!16, !14, !"_ZN4core4iter8adapters3map8map_fold28_$u7b$$u7b$closure$u7d$$u7d$17hbd86ad23613d1c82E: %elt.1"}
!17 = !{!18}
!18 = distinct !{!18, !19, !"_ZN6slices3dot28_$u7b$$u7b$closure$u7d$$u7d$17h1076ff9c801874b5E: %_2.0"}
!19 = distinct !{!19, !"_ZN6slices3dot28_$u7b$$u7b$closure$u7d$$u7d$17h1076ff9c801874b5E"}
!20 = !{!21}
!21 = distinct !{!21, !19, !"_ZN6slices3dot28_$u7b$$u7b$closure$u7d$$u7d$17h1076ff9c801874b5E: %_2.1"}
!22 = !{!18, !13}
!23 = !{!21, !16, !24}
!24 = distinct !{!24, !25, !"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$4fold17hff7f22dcb30bc3f5E: %self"}
!25 = distinct !{!25, !"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$4fold17hff7f22dcb30bc3f5E"}
!26 = !{!21, !16}
!27 = !{!18, !13, !24}
!28 = !{!29}
!29 = distinct !{!29, !30, !"_ZN6slices5maxed28_$u7b$$u7b$closure$u7d$$u7d$17h0d34fa9dfd4a05aeE: %_3"}
!30 = distinct !{!30, !"_ZN6slices5maxed28_$u7b$$u7b$closure$u7d$$u7d$17h0d34fa9dfd4a05aeE"}
!31 = !{!32}
!32 = distinct !{!32, !33, !"_ZN104_$LT$core..iter..adapters..copied..Copied$LT$I$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$4next17h477170563af8841aE: %self"}
!33 = distinct !{!33, !"_ZN104_$LT$core..iter..adapters..copied..Copied$LT$I$GT$$u20$as$u20$core..iter..traits..iterator..Iterator$GT$4next17h477170563af8841aE"}
!34 = !{!35}
!35 = distinct !{!35, !36, !"_ZN4core4iter8adapters6copied9copy_fold28_$u7b$$u7b$closure$u7d$$u7d$17h278a9930c6e0e5cdE: %_3"}
!36 = distinct !{!36, !"_ZN4core4iter8adapters6copied9copy_fold28_$u7b$$u7b$closure$u7d$$u7d$17h278a9930c6e0e5cdE"}
