package dev.cantrip.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ServerAddressTest {
    private static final String PRINT = "ab".repeat(32);

    @Test
    void aJoinStringCarriesAnyTokenInCharactersThatAShellLeavesAlone() {
        var address = new ServerAddress("example.org", 7777, true, PRINT, "a b@c/é*+");

        assertThat(address.joinString()).isEqualTo("cantrip://a%20b%40c%2F%C3%A9%2A%2B@example.org:7777/" + PRINT);
        assertThat(ServerAddress.parse(address.joinString())).isEqualTo(address).hasToString("example.org:7777");
    }

    @Test
    void itsEndsAreOptional() {
        assertThat(ServerAddress.parse("[::1]:7")).isEqualTo(new ServerAddress("::1", 7, false, "", ""));
        assertThat(ServerAddress.parse(" cantrip://host:7/\n")).isEqualTo(new ServerAddress("host", 7, true, "", ""));
        assertThat(ServerAddress.parse("cantrip://[::1]:7/" + "AB:".repeat(31) + "AB"))
                .isEqualTo(new ServerAddress("::1", 7, true, PRINT, ""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cantrip://sesame@host",
                "cantrip://sesame@host:7/abab",
                "sesame@host:7",
                "cantrip://sesame%@host:7"
            })
    void aBrokenOneIsRefusedWithoutItsToken(String text) {
        assertThatThrownBy(() -> ServerAddress.parse(text))
                .hasMessageContaining("join string")
                .hasMessageNotContaining("sesame");
    }
}
