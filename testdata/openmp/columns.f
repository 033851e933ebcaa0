C     Fixed form, with a directive too long for one line.
      SUBROUTINE STATS(N, X, TOTAL, LARGEST, NEGATIVE)
      INTEGER N, I, POSITION, ELEMENT, X(*), TOTAL, LARGEST
      LOGICAL NEGATIVE
      POSITION = 1
      DO 10 I = 1, N
        ELEMENT = X(POSITION)
        POSITION = POSITION + 2
        TOTAL = TOTAL + ELEMENT
        LARGEST = MAX(LARGEST, ELEMENT)
        NEGATIVE = NEGATIVE .OR. ELEMENT .LT. 0
   10 CONTINUE
      END
      SUBROUTINE ONCE(N, X, J)
      INTEGER N, I, J, X(8, *)
      DO 20 I = 1, N
        IF (I .EQ. 3) THEN
          DO 10 J = 1, 8
            X(J, I) = 0
   10     CONTINUE
        END IF
   20 CONTINUE
      END
