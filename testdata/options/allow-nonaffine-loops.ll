; An inner loop while j * j < m.
; run: analyze
; value: true

define void @f(ptr %A, i64 %n, i64 %m) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  br label %inner

inner:
  %j = phi i64 [ 0, %loop ], [ %j.next, %inner ]
  %a = getelementptr inbounds i32, ptr %A, i64 %i
  store i32 0, ptr %a
  %square = mul nsw i64 %j, %j
  %j.next = add nsw i64 %j, 1
  %again = icmp slt i64 %square, %m
  br i1 %again, label %inner, label %latch

latch:
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done

done:
  ret void
}
