; With a negative n, each loop ends only once its counter has wrapped. No run lasts that long with 64 bits.

define void @narrow(ptr %a, i32 %n) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %done = icmp eq i32 %i, %n
  br i1 %done, label %exit, label %body
body:
  %p = getelementptr inbounds i32, ptr %a, i32 %i
  store i32 1, ptr %p
  %next = add i32 %i, 1
  br label %head
exit:
  ret void
}

define void @wide(ptr %a, i64 %n) {
entry:
  br label %head
head:
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
  %done = icmp eq i64 %i, %n
  br i1 %done, label %exit, label %body
body:
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 1, ptr %p
  %next = add i64 %i, 1
  br label %head
exit:
  ret void
}
