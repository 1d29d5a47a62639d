package dev.cantrip.error;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class NumberFormatPropertiesTest {
    @Property(seed = "1", tries = 2000)
    void aNumberHasEightSignificantDigitsWhetherOrNotItNeedsRounding(
            @ForAll @IntRange(min = -99_999_999, max = 99_999_999) int digits,
            @ForAll @IntRange(max = 6) int decimals) {
        double value = digits / Math.pow(10, decimals);

        assertThat(Numbers.format(value))
                .isEqualTo(new BigDecimal(value)
                        .round(new MathContext(8))
                        .stripTrailingZeros()
                        .toPlainString());
    }
}
