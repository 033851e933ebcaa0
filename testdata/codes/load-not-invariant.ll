; The loop writes the cell that holds its base pointer.
; run: analyze --ignore-aliasing

define void @f(ptr %B, i64 %n) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %row = load ptr, ptr %B
  %a = getelementptr inbounds i32, ptr %row, i64 %i
  store i32 0, ptr %a
  store ptr %a, ptr %B
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done

done:
  ret void
}
