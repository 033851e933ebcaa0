; Every production and keyword of llvm-ir.ebnf. It mixes the forms of LLVM 7 and 22, so no one
; version of LLVM reads it.
source_filename = "examples.c"
target datalayout = "e-p1:32:32-i64:64-n32:64"
target triple = "x86_64-unknown-linux-gnu"
module asm ".globl marker"
$shared = comdat any
^0 = module: (path: "examples.o", hash: (0, 0, 0, 0, 0))

%pair = type { i32, double }
%"packed bytes" = type <{ i8, [3 x i16] }>
%list = type { %list*, i32 (%list*, ...)*, i8 addrspace(1)* }
%handle = type opaque

@table = private unnamed_addr constant [2 x i32] [i32 1, i32 2], align 8, !dbg !3
@counter = internal thread_local(localexec) global i32 0, section ".tdata"
@far = external addrspace(1) externally_initialized global i8
@a = linkonce_odr dso_local hidden local_unnamed_addr global <2 x i8> <i8 1, i8 2>, comdat($shared)
@b = weak_odr dso_preemptable protected global { i8 } { i8 1 }
@c = available_externally default dllimport global i8 1
@d = weak dllexport global i8 1
@e = linkonce global i8 1
@f = common global i8 0
@g = appending global [0 x i8] zeroinitializer
@"maybe there" = extern_weak global i8
@other = alias [2 x i32], ptr @table
@chosen = ifunc void (), ptr @nothing

declare !dbg !3 void @nothing() #0
declare fastcc noundef range(i32 0, 9) i32 @variadic(ptr align 8 dereferenceable(16), ...) nounwind "key"="value"
declare cc 10 void @passing(ptr byval(%pair), ptr byref(i8), ptr sret(%pair), ptr inalloca(i8), ptr preallocated(i8), ptr elementtype(i8))
declare spir_func void @types(half, bfloat, x86_fp80, fp128, ppc_fp128, x86_amx, x86_mmx, token, label, metadata, target("spirv.Image", i32, 1), <vscale x 2 x i8>) addrspace("P")

define i32 @integers(i32 %x, i32 %y) #0 align 2 cold !dbg !3 {
  %1 = add nuw nsw i32 %x, -1
  %2 = sub i32 %1, u0xFF
  %3 = mul i32 %2, %y
  %4 = udiv exact i32 %3, 2
  %5 = sdiv i32 %4, 3
  %6 = urem i32 %5, 4
  %7 = srem i32 %6, 5
  %8 = shl i32 %7, 1
  %9 = lshr i32 %8, 1
  %10 = ashr i32 %9, 1
  %11 = and i32 %10, 7
  %12 = or disjoint i32 %11, 8
  xor i32 %12, 1 /* This is %13. */
  %less = icmp samesign ult i32 %13, %y
  %either = select i1 %less, i1 true, i1 false
  %fixed = freeze i32 undef
  ret i32 %fixed
}

define void @floats(double %x, ptr %p) section ".hot" align 16 gc "none" prefix { i8 } { i8 1 } prologue i8 144 {
entry:
  %0 = fadd fast double %x, 1.5e+00
  %1 = fsub reassoc nnan ninf double %0, 0x3FF0000000000001
  %2 = fmul nsz arcp contract afn double %1, %x
  %3 = fdiv double %2, %x
  %4 = frem double %3, %x
  %5 = fneg double %4
  %6 = fcmp uno double %5, %x
  %raw = fadd double f0x3FF0000000000001, -0x1.8p+3
  %special = fadd double +inf, -snan(0x1)
  %7 = fptrunc double %5 to float
  %8 = fpext float %7 to double
  %9 = fptoui double %8 to i32
  %10 = fptosi double %8 to i32
  %11 = uitofp nneg i32 %9 to float
  %12 = sitofp i32 %10 to float
  %13 = bitcast float %12 to i32
  %14 = trunc i32 %13 to i8
  %15 = zext i8 %14 to i16
  %16 = sext i16 %15 to i64
  %17 = inttoptr i64 %16 to ptr
  %18 = ptrtoint ptr %17 to i64
  %19 = ptrtoaddr ptr %17 to i64
  %20 = addrspacecast ptr %p to ptr addrspace(1)
  ret void
}

define void @aggregates(<2 x i8> %v, %list* %node) {
"the entry":
  %0 = insertvalue %pair { i32 1, double poison }, i32 2, 0
  %1 = extractvalue %"packed bytes" <{ i8 1, [3 x i16] [i16 1, i16 2, i16 3] }>, 1, 2
  %2 = insertelement <2 x i8> splat (i8 3), i8 1, i32 0
  %3 = extractelement <2 x i8> <i8 1, i8 2>, i32 1
  %4 = shufflevector <2 x i8> %v, <2 x i8> %2, <4 x i32> zeroinitializer
  %5 = getelementptr inbounds %list, %list* %node, i64 0, i32 1
  %6 = getelementptr nusw i8, ptr null, i64 add (i64 ptrtoint (ptr @table to i64), i64 4)
  store [2 x i8] c"a\00", ptr getelementptr inbounds inrange(0, 4) (i8, ptr @table, i64 4)
  store i1 icmp eq (ptr @d, ptr null), i32* getelementptr ([2 x i32], [2 x i32]* @table, i64 0, inrange i64 1)
  store i32 extractvalue (%pair { i32 1, double 2.0 }, 0), ptr ptrauth (ptr @d, i32 0)
  store ptr dso_local_equivalent @nothing, ptr no_cfi @nothing
  ret void
  uselistorder <2 x i8> %v, { 1, 0 }
}

define void @memory(ptr %p, i32 %n) {
  %slot = alloca i32, i32 %n, align 4, addrspace(1)
  %arguments = alloca inalloca %pair
  %error = alloca swifterror ptr
  %a = load atomic volatile i32, ptr %p syncscope("agent") acquire, align 4, !range !{i32 0, i32 9}
  store atomic volatile i32 %a, ptr %p unordered, align 4, !note distinct !{}
  %b = cmpxchg weak volatile ptr %p, i32 0, i32 1 acq_rel monotonic, align 4
  %c = atomicrmw volatile add ptr %p, i32 1 release
  fence seq_cst
  %d = va_arg ptr %p, i32
  ret void
}

define void @control(i32 %n, ptr %where) {
entry:
  switch i32 %n, label %loop [
    i32 1, label %jump
    i32 2, label %assembly
  ]
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
    #dbg_value(i32 %i, !3, !DIExpression(), !4)
  %next = add i32 %i, 1
  %again = icmp slt i32 %next, %n
  br i1 %again, label %loop, label %jump, !llvm.loop !1
jump:
  indirectbr ptr blockaddress(@control, %never), [label %never, label %assembly]
assembly:
  callbr void asm sideeffect "", "!i"() to label %done [label %never]
done:
  br label %never
never:
  unreachable
}

define i32 @calls(ptr %p, ...) {
  call void @llvm.dbg.declare(metadata ptr %p, metadata !3, metadata !DIExpression()), !dbg !4
  tail call void @nothing() nounwind #0 [ "deopt"(i32 1, ptr %p), "mode"(metadata !"x") ]
  notail call addrspace(0) void %p(metadata !"text", metadata !1)
  %r = musttail call fastcc noundef i32 (ptr, ...) @variadic(ptr nonnull %p, ...)
  ret i32 %r
}

define void @landing() personality ptr @nothing {
  invoke void @nothing() to label %done unwind label %pad
pad:
  %thrown = landingpad { ptr, i32 } cleanup catch ptr @d filter [0 x ptr] zeroinitializer
  resume { ptr, i32 } %thrown
done:
  ret void
}

define void @funclets() personality ptr @nothing {
  invoke void @nothing() to label %done unwind label %dispatch
dispatch:
  %switch = catchswitch within none [label %handler] unwind label %tidy
handler:
  %caught = catchpad within %switch [ptr null, i32 64]
  catchret from %caught to label %done
tidy:
  %pad = cleanuppad within none []
  cleanupret from %pad unwind to caller
done:
  ret void
}

deplibs = [ "m" ]
uselistorder ptr @nothing, { 1, 0 }
uselistorder_bb @control, %loop, { 1, 0 }

attributes #0 = { nounwind alignstack=16 memory(argmem: read) "frame-pointer"="all" }

!llvm.ident = !{!0}
!0 = !{!"by hand", i32 1, null}
!1 = distinct !{!1}
!2 = !DIFile(filename: "examples.c", directory: "/src")
!3 = !DILocalVariable(name: "i", file: !2, line: 3, flags: DIFlagArtificial | DIFlagObjectPointer)
!4 = !DILocation(line: 3, column: 7, scope: !3)
