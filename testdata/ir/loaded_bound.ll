; Typed pointers, and a bound in memory: it has a model only with --invariant-load-hoisting.
define void @fill(i32* noalias %A, i64* noalias %count) {
entry:
  br label %head

head:
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
  %n = load i64, i64* %count
  %more = icmp slt i64 %i, %n
  br i1 %more, label %body, label %exit

body:
  %cell = getelementptr inbounds i32, i32* %A, i64 %i
  store i32 7, i32* %cell
  %next = add nsw i64 %i, 1
  br label %head

exit:
  ret void
}
