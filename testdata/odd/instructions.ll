; Rare flags, attributes and operands, and blocks that nothing reaches.
declare void @g(...)
declare float @llvm.experimental.constrained.fadd.f32(float, float, metadata, metadata)
declare i64 @llvm.read_register.i64(metadata)
declare void @llvm.assume(i1)
declare i32 @pers(...)
declare <2 x float> @v(<2 x float>)
define float @f(ptr %p, float %x, <2 x ptr> %ps, i1 %c, i32 %n) strictfp prefix i32 1 personality ptr @pers !foo !0 {
e:
  %a = atomicrmw volatile fmaximum ptr %p, float %x syncscope("a\22b") seq_cst, align 16, !mmra !1
  %b = atomicrmw usub_sat ptr %p, i32 1 monotonic
  %b2 = atomicrmw uinc_wrap ptr %p, i32 1 syncscope("singlethread") acq_rel
  fence syncscope("x") acquire
  %r = call nnan nsz nofpclass(nan pinf) float @llvm.experimental.constrained.fadd.f32(float %x, float nofpclass(sub) %x, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp, !fpmath !{float 2.5}
  %sp = call i64 @llvm.read_register.i64(metadata !{!"rsp"})
  call void @llvm.assume(i1 true) [ "align"(ptr %p, i64 16), "nonnull"(ptr %p), "ignore"() ]
  call void (...) @g(ptr captures(address_is_null, ret: provenance) initializes((0, 4), (8, 12)) dead_on_unwind writable %p, i32 signext range(i32 -5, 5) %n, ptr byval({ i8, i8 }) align 2 %p) "a"="b\0A" memory(read, argmem: readwrite) allockind("alloc,zeroed") uwtable(sync) vscale_range(1,4)
  %q = call { i32, i32 } asm sideeffect alignstack inteldialect unwind "mov $0, \22x\22; }\0A", "=r,=r,*m,~{dirflag}"(ptr elementtype(i32) %p), !srcloc !2
  %g = getelementptr nusw nuw i8, <2 x ptr> %ps, i64 1
  %t = trunc nuw nsw i32 %n to i8
  %s = select fast i1 %c, float %x, float %r, !prof !3, !unpredictable !{}
  %e2 = fpext contract float %x to double
  %k = fcmp reassoc true float %x, %x
  %sh = shufflevector <2 x ptr> %ps, <2 x ptr> poison, <3 x i32> <i32 poison, i32 undef, i32 1>
  %al = alloca i8, i16 1, align 1
  %al2 = alloca i8, i64 1
  %ld = load i32, ptr %p, !my\20kind.\31 !0
  switch i32 %n, label %x1 [ i32 1, label %x1 i32 -1, label %x1 ], !prof !{!"branch_weights", i32 1, i32 2, i32 3}
x1:
  %ph = phi nnan float [ %s, %e ], [ %s, %e ], [ %s, %e ]
  %iv = invoke cc 77 noundef <2 x float> @v(<2 x float> zeroinitializer) cold [ "deopt"() ] to label %ok unwind label %lp, !foo !0
lp:
  %l = landingpad { ptr, i32 } filter [1 x ptr] [ptr null] catch ptr null
  unreachable, !foo !0
dead:
  %self = add i32 %self, 1
  %none = select i1 %c, i32 %self, i32 0
  br label %dead
empty:
  %nophi = phi i32
  br label %ok
ok:
  ret float %x, !foo !0
}
!0 = !{}
!1 = !{!"a", !"b"}
!2 = !{i64 7}
!3 = !{!"branch_weights", !"expected", i32 1, i32 2}
