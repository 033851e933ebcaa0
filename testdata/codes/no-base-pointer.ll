; The greater of two pointers.
; run: analyze

define void @f(ptr %A, ptr %B, i64 %n) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %c = icmp ugt ptr %A, %B
  %p = select i1 %c, ptr %A, ptr %B
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  store i32 0, ptr %a
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done

done:
  ret void
}
