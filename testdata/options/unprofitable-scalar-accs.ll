; The inner loop writes only a scalar.
; run: analyze --process-unprofitable=false
; value: true

define void @f(ptr %A, i64 %n, i64 %m) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  br label %inner

inner:
  %j = phi i64 [ 0, %loop ], [ %j.next, %inner ]
  %sum = phi i32 [ 0, %loop ], [ %total, %inner ]
  %b = getelementptr inbounds i32, ptr %A, i64 %j
  %v = load i32, ptr %b
  %total = add i32 %sum, %v
  %j.next = add nsw i64 %j, 1
  %again = icmp slt i64 %j.next, %m
  br i1 %again, label %inner, label %latch

latch:
  store i32 %total, ptr %A
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done

done:
  ret void
}
