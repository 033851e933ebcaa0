; if (B[i] > 0) A[i] = 0;
; run: analyze --allow-nonaffine-branches=false

define void @f(ptr noalias %A, ptr noalias %B, i64 %n) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %b = getelementptr inbounds i32, ptr %B, i64 %i
  %v = load i32, ptr %b
  %c = icmp sgt i32 %v, 0
  br i1 %c, label %then, label %latch

then:
  %a = getelementptr inbounds i32, ptr %A, i64 %i
  store i32 0, ptr %a
  br label %latch

latch:
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done

done:
  ret void
}
