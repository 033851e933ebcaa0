; Names that isl's parser would refuse or confuse.
define void @"odd names"(ptr %input, ptr %output, i64 %and, i64 %a.b, i64 %a_b, i64 %i0, i64 %"2nd") {
entry:
  br label %head

head:
  %i = phi i64 [ 0, %entry ], [ %next, %the-body ]
  %more = icmp slt i64 %i, %and
  br i1 %more, label %the-body, label %exit

the-body:
  %shifted = add nsw i64 %i, %a.b
  %from = add nsw i64 %shifted, %i0
  %source = getelementptr inbounds i8, ptr %input, i64 %from
  %value = load i8, ptr %source
  %thrice = mul nsw i64 %"2nd", 3
  %back = sub nsw i64 %i, %a_b
  %to = add nsw i64 %back, %thrice
  %target = getelementptr inbounds i8, ptr %output, i64 %to
  store i8 %value, ptr %target
  %next = add nsw i64 %i, 1
  br label %head

exit:
  ret void
}
