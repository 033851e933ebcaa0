; A condition of 21 cases that are not next to each other.
; run: analyze

define void @f(ptr %A, i64 %n) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  switch i64 %i, label %latch [
    i64 2, label %then
    i64 6, label %then
    i64 12, label %then
    i64 20, label %then
    i64 30, label %then
    i64 42, label %then
    i64 56, label %then
    i64 72, label %then
    i64 90, label %then
    i64 110, label %then
    i64 132, label %then
    i64 156, label %then
    i64 182, label %then
    i64 210, label %then
    i64 240, label %then
    i64 272, label %then
    i64 306, label %then
    i64 342, label %then
    i64 380, label %then
    i64 420, label %then
    i64 462, label %then
  ]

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
