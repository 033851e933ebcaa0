; One byte of a[i] changes between its load and the use of that value.
define void @patched(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %head

head:
  %i = phi i64 [ 0, %entry ], [ %next, %use ]
  %more = icmp slt i64 %i, %n
  br i1 %more, label %load, label %exit

load:
  %cell = getelementptr inbounds i32, ptr %a, i64 %i
  %old = load i32, ptr %cell, align 4
  br label %patch

patch:
  %byte = getelementptr inbounds i8, ptr %cell, i64 1
  store i8 7, ptr %byte, align 1
  br label %use

use:
  %out = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %old, ptr %out, align 4
  %next = add nsw i64 %i, 1
  br label %head

exit:
  ret void
}
