; *A = 0; B[i] = *A;
; run: deps
; value: 1

define void @f(ptr noalias %A, ptr noalias %B, i64 %n) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  store i32 0, ptr %A
  %b = getelementptr inbounds i32, ptr %B, i64 %i
  %v = load i32, ptr %A
  store i32 %v, ptr %b
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done

done:
  ret void
}
