; %before ends as the last counter but one. It is read only after the loop.
define i32 @trailing(i32 %n) {
entry:
  br label %head
head:
  %before = phi i32 [ %i, %head ], [ 0, %entry ]
  %i = phi i32 [ %next, %head ], [ 0, %entry ]
  %next = add nsw i32 %i, 1
  %more = icmp slt i32 %i, %n
  br i1 %more, label %head, label %exit
exit:
  ret i32 %before
}

; The bound and the subscript come from one cell, but only in the outer loop's first iteration.
define void @one_cell_at_first(ptr noalias %out, ptr noalias %table) {
entry:
  br label %outer
outer:
  %j = phi i64 [ 0, %entry ], [ %j.next, %latch ]
  %own = getelementptr inbounds i32, ptr %table, i64 %j
  br label %inner
inner:
  %k = phi i32 [ 0, %outer ], [ %k.next, %inner ]
  %first = load i32, ptr %table
  %low = and i32 %first, 63
  %to = getelementptr inbounds i32, ptr %out, i32 %low
  store i32 %k, ptr %to
  %k.next = add nuw nsw i32 %k, 2
  %loaded = load i32, ptr %own
  %bound = and i32 %loaded, 7
  %more = icmp ult i32 %k.next, %bound
  br i1 %more, label %inner, label %latch
latch:
  %j.next = add nuw nsw i64 %j, 1
  %again = icmp ult i64 %j.next, 3
  br i1 %again, label %outer, label %exit
exit:
  ret void
}
