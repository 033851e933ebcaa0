! Loops with model-labelled verdicts; kernels.c explains the comments.
! expect dot_: reduction
function dot(n, x, y)
  integer :: n, i
  real(8) :: x(n), y(n), dot
  dot = 0
  do i = 1, n
    dot = dot + x(i) * y(i)
  end do
end
! expect jac_: parallel parallel
subroutine jac(n, m, a, b)
  integer :: n, m, i, j
  real(8) :: a(0:n+1, 0:m+1), b(0:n+1, 0:m+1)
  do j = 1, m
    do i = 1, n
      b(i, j) = a(i-1, j) + a(i+1, j) + a(i, j-1) + a(i, j+1)
    end do
  end do
end
! expect shape1_: sequential
subroutine shape1(a)
  real(8) :: a(:)
  integer :: i
  do i = 2, size(a)
    a(i) = a(i) + a(i-1)
  end do
end
! expect shape2_: sequential parallel
subroutine shape2(a)
  real(4) :: a(:, :)
  integer :: i, j
  do j = 2, size(a, 2)
    do i = 1, size(a, 1)
      a(i, j) = a(i, j-1) * 2
    end do
  end do
end
! expect biggest_: reduction
subroutine biggest(n, x, r)
  integer :: n, i
  real(8) :: x(n), r
  r = 0
  do i = 1, n
    r = max(r, abs(x(i)))
  end do
end
! expect lda_: parallel parallel
subroutine lda(n, m, a, ld)
  integer :: n, m, ld, i, j
  real(8) :: a(ld, *)
  do j = 1, m
    do i = 1, n
      a(i, j) = sqrt(a(i, j))
    end do
  end do
end
! expect cube_: parallel parallel parallel
subroutine cube(n, a)
  integer :: n, i, j, k
  real(8) :: a(n, n, n)
  do k = 1, n
    do j = 1, n
      do i = 1, n
        a(i, j, k) = a(i, j, k) + k
      end do
    end do
  end do
end
! expect back_: parallel
subroutine back(n, a)
  integer :: n, i
  real(8) :: a(n)
  do i = n, 1, -2
    a(i) = a(i) * 2
  end do
end
! expect whole_: parallel
subroutine whole(n, a, b)
  integer :: n
  real(8) :: a(n), b(n)
  a = a + 2 * b
end
! expect fixed_: parallel parallel
subroutine fixed(n, a)
  integer :: n, i, j
  real(8) :: a(100, 100)
  do j = 1, n
    do i = 1, n
      a(i, j) = a(i, j) * 2
    end do
  end do
end
! expect tri_: sequential reduction
subroutine tri(n, a, x)
  integer :: n, i, j
  real(8) :: a(n, n), x(n)
  do i = 1, n
    do j = 1, i - 1
      x(i) = x(i) - a(i, j) * x(j)
    end do
  end do
end
! expect allocated_: parallel parallel
subroutine allocated(n, m, u, v)
  integer :: n, m, i, j
  real, allocatable :: u(:, :), v(:, :)
  do j = 2, m
    do i = 2, n
      u(i, j) = u(i, j) + v(i - 1, j) + v(i, j - 1)
    end do
  end do
end
