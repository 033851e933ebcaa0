; *A += B[i];
; run: deps
; value: false

define void @f(ptr noalias %A, ptr noalias %B, i64 %n) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %b = getelementptr inbounds i32, ptr %B, i64 %i
  %v = load i32, ptr %b
  %old = load i32, ptr %A
  %new = add i32 %old, %v
  store i32 %new, ptr %A
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done

done:
  ret void
}
