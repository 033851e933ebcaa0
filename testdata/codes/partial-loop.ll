; A region starts at the header, and holds one of the two back edges.
; run: analyze

define void @f(ptr %A, i64 %n) {
entry:
  br label %loop

loop:
  %v = load i32, ptr %A
  br label %test

test:
  %c = icmp sgt i32 %v, 0
  br i1 %c, label %loop, label %latch

latch:
  store i32 0, ptr %A
  %more = icmp sgt i32 %v, -9
  br i1 %more, label %loop, label %done

done:
  ret void
}
