; What the Language Reference says of calls, with model-labelled verdicts; kernels.c explains the comments.
; expect well_behaved: parallel
; expect may_throw: unknown
; expect may_hang: unknown
; expect with_other_threads: unknown
; expect library: parallel
; expect not_builtin: unknown
; expect other_signature: unknown
; expect bound_locally: parallel
; expect replaceable: unknown
; expect copies_argument: unknown
; expect fills_null: sequential
; expect revived_first: parallel
; expect revived_late: sequential

declare double @pure(double) nounwind willreturn memory(none)
declare double @throws(double) willreturn memory(none)
declare double @hangs(double) nounwind memory(none)
declare double @votes(double) convergent nounwind willreturn memory(none)
declare double @exp(double)
declare double @cosf(double)
declare double @first_of(ptr byval([2 x double])) nounwind willreturn memory(none)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare void @llvm.lifetime.start.p0(ptr)

define dso_local double @own(double %x) {
  ret double %x
}

define double @hook(double %x) {
  ret double %x
}

define void @well_behaved(ptr %a) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add nsw i64 %i, 1
  %p = getelementptr inbounds double, ptr %a, i64 %i
  %x = call double @pure(double 1.0)
  store double %x, ptr %p
  %more = icmp slt i64 %next, 40
  br i1 %more, label %loop, label %done
done:
  ret void
}

define void @may_throw(ptr %a) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add nsw i64 %i, 1
  %p = getelementptr inbounds double, ptr %a, i64 %i
  %x = call double @throws(double 1.0)
  store double %x, ptr %p
  %more = icmp slt i64 %next, 40
  br i1 %more, label %loop, label %done
done:
  ret void
}

define void @may_hang(ptr %a) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add nsw i64 %i, 1
  %p = getelementptr inbounds double, ptr %a, i64 %i
  %x = call double @hangs(double 1.0)
  store double %x, ptr %p
  %more = icmp slt i64 %next, 40
  br i1 %more, label %loop, label %done
done:
  ret void
}

define void @with_other_threads(ptr %a) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add nsw i64 %i, 1
  %p = getelementptr inbounds double, ptr %a, i64 %i
  %x = call double @votes(double 1.0)
  store double %x, ptr %p
  %more = icmp slt i64 %next, 40
  br i1 %more, label %loop, label %done
done:
  ret void
}

define void @library(ptr %a) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add nsw i64 %i, 1
  %p = getelementptr inbounds double, ptr %a, i64 %i
  %x = call double @exp(double 1.0)
  store double %x, ptr %p
  %more = icmp slt i64 %next, 40
  br i1 %more, label %loop, label %done
done:
  ret void
}

define void @not_builtin(ptr %a) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add nsw i64 %i, 1
  %p = getelementptr inbounds double, ptr %a, i64 %i
  %x = call double @exp(double 1.0) nobuiltin
  store double %x, ptr %p
  %more = icmp slt i64 %next, 40
  br i1 %more, label %loop, label %done
done:
  ret void
}

define void @other_signature(ptr %a) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add nsw i64 %i, 1
  %p = getelementptr inbounds double, ptr %a, i64 %i
  %x = call double @cosf(double 1.0)
  store double %x, ptr %p
  %more = icmp slt i64 %next, 40
  br i1 %more, label %loop, label %done
done:
  ret void
}

define void @bound_locally(ptr %a) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add nsw i64 %i, 1
  %p = getelementptr inbounds double, ptr %a, i64 %i
  %x = call double @own(double 1.0)
  store double %x, ptr %p
  %more = icmp slt i64 %next, 40
  br i1 %more, label %loop, label %done
done:
  ret void
}

define void @replaceable(ptr %a) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add nsw i64 %i, 1
  %p = getelementptr inbounds double, ptr %a, i64 %i
  %x = call double @hook(double 1.0)
  store double %x, ptr %p
  %more = icmp slt i64 %next, 40
  br i1 %more, label %loop, label %done
done:
  ret void
}

define void @copies_argument(ptr %a) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add nsw i64 %i, 1
  %p = getelementptr inbounds double, ptr %a, i64 %i
  %x = call double @first_of(ptr byval([2 x double]) %p)
  store double %x, ptr %p
  %more = icmp slt i64 %next, 40
  br i1 %more, label %loop, label %done
done:
  ret void
}

define void @fills_null(ptr %a) null_pointer_is_valid {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add nsw i64 %i, 1
  %p = getelementptr inbounds double, ptr %a, i64 %i
  %byte = trunc i64 %i to i8
  call void @llvm.memset.p0.i64(ptr null, i8 %byte, i64 8, i1 false)
  %more = icmp slt i64 %next, 40
  br i1 %more, label %loop, label %done
done:
  ret void
}

define void @revived_first(ptr %a, i64 %k) {
entry:
  %t = alloca [9 x double]
  %cell = getelementptr inbounds double, ptr %t, i64 %k
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add nsw i64 %i, 1
  %p = getelementptr inbounds double, ptr %a, i64 %i
  call void @llvm.lifetime.start.p0(ptr %t)
  %old = load double, ptr %cell
  %new = load double, ptr %p
  store double %new, ptr %cell
  store double %old, ptr %p
  %more = icmp slt i64 %next, 40
  br i1 %more, label %loop, label %done
done:
  ret void
}

define void @revived_late(ptr %a, i64 %k) {
entry:
  %t = alloca [9 x double]
  %cell = getelementptr inbounds double, ptr %t, i64 %k
  call void @llvm.lifetime.start.p0(ptr %t)
  store double 0.0, ptr %cell
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add nsw i64 %i, 1
  %p = getelementptr inbounds double, ptr %a, i64 %i
  %old = load double, ptr %cell
  call void @llvm.lifetime.start.p0(ptr %t)
  %new = load double, ptr %p
  store double %new, ptr %cell
  store double %old, ptr %p
  %more = icmp slt i64 %next, 40
  br i1 %more, label %loop, label %done
done:
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 1, !"SemanticInterposition", i32 1}
