package dev.cantrip.data.text;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.cantrip.error.Names;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What is wrong with some JSON, in words for whoever edited it. Jackson tells its faults apart only in messages that are
 * meant for programmers. One that is not known here is {@link #OTHER}, so that none of those shows through.
 */
public enum JsonFault {
    ENCODING("^Invalid UTF-", "it is not in UTF-8"),
    TRUNCATED("^Unexpected end-of-input", "it ends too soon, inside a text, an object or an array"),
    REPEATED("^Duplicate field '(.*)'", "the field %s appears twice"),
    WORD("^(?:Unrecognized|Non-standard) token '(.*?)':", "%s is not a value. Put a text in double quotes"),
    COMMA("expecting comma", "a comma is missing"),
    COLON("expecting a colon", "a colon is missing after a name"),
    NAME("to start field name", "a name in double quotes should come here"),
    BRACKET("^Unexpected close marker", "this bracket does not match the one that is open"),
    OPEN_TEXT("^Illegal unquoted", "a text is not closed on its line, or holds a tab or another control character"),
    ESCAPE("character escape", "a backslash in a text must be doubled"),
    NUMBER("numeric value", "a number is not written like -0.5 or 1e3"),
    SIZE(
            "exceeds the maximum",
            "it nests deeper than " + Nesting.DEEPEST + " levels, or holds a value of absurd length"),
    OTHER("", "a value is missing, or a character is out of place");

    private final String sign;
    private final String words;

    JsonFault(String sign, String words) {
        this.sign = sign;
        this.words = words;
    }

    public static JsonFault of(JsonProcessingException thrown) {
        if (thrown instanceof StreamConstraintsException) {
            return SIZE;
        }
        for (JsonFault fault : values()) {
            if (fault.in(thrown).find()) {
                return fault;
            }
        }
        return OTHER;
    }

    /** Completes "It is not valid JSON: …". */
    public static String describe(JsonProcessingException thrown) {
        JsonFault fault = of(thrown);
        Matcher found = fault.in(thrown);
        return found.find() && found.groupCount() > 0
                ? fault.words.replace("%s", Names.quote(found.group(1)))
                : fault.words;
    }

    /** Before or after the one value that a file should hold, it does not matter what is wrong with anything else. */
    public static @Nullable JsonToken nextOutside(JsonParser json) throws IOException {
        try {
            return json.nextToken();
        } catch (JsonProcessingException e) {
            return JsonToken.NOT_AVAILABLE;
        }
    }

    private Matcher in(JsonProcessingException thrown) {
        return Pattern.compile(sign, Pattern.DOTALL).matcher(thrown.getOriginalMessage());
    }
}
