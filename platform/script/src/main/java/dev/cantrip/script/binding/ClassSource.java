package dev.cantrip.script.binding;
import java.util.Set;
import java.util.List;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.member.Member;

/** Writes the JavaScript of one type's class, or of one module's exports. {@code binding.js} has what that code calls. */
final class ClassSource {
    private static final String OPENING = "'use strict';\n(({ Api, Copy, CHANGED, buffer, port, put, take, result, renew, read, prepare, shortcuts }) => ";
    private static final Set<String> SHORTCUTS = Set.of("Curve.at", "Inputs.note");
    private static final List<String> NAMES = List.of("a", "b", "c");

    private ClassSource() {}

    static String of(BoundType type, Catalogue catalogue) {
        var code = new StringBuilder(OPENING);
        if (type.declared.style() == ObjectType.Style.PLAIN) {
            code.append("() => ({");
            type.members.forEach(field -> code.append(field.name()).append(": take(), "));
            return code.append("}))").toString();
        }
        if (type.declared.style() == ObjectType.Style.RECORD) {
            return record(type, code);
        }
        code.append("class extends Api {\n#link;\nconstructor(link) { super(link); this.#link = link; }\n");
        for (Member member : type.members) {
            int entry = catalogue.numberOf(member, "");
            String name = member.name();
            String kept = "this.#" + name + "$";
            switch (member.form()) {
                case PROPERTY -> code.append("get " + name + "() { return read(" + entry + ", this.#link); }\n");
                case CONSTANT -> code.append("#" + name + "$; get " + name + "() { return " + kept + " ??= read(" + entry
                        + ", this.#link); }\n");
                // A method is bound to its object on first use, so that it can be destructured.
                default -> code.append("#" + name + "$; get " + name + "() { return " + kept + " ??= ((link) => "
                        + method(member, entry, true) + ")(this.#link); }\n");
            }
        }
        return code.append("})").toString();
    }

    /** It keeps a second copy of each field, by which an assignment is found out afterwards. That costs less than freezing. */
    private static String record(BoundType type, StringBuilder code) {
        code.append("class extends Copy {\n");
        type.members.forEach(field -> code.append("#" + field.name() + " = take(); " + field.name() + " = this.#" + field.name() + ";\n"));
        code.append("[CHANGED]() {\nconst it = this;\n");
        type.members.forEach(field -> code.append("if (it." + field.name() + " !== it.#" + field.name() + " && it.#"
                + field.name() + " === it.#" + field.name() + ") return '" + field.name() + "';\n"));
        return code.append("}\n})").toString();
    }

    static String of(String module, Catalogue catalogue) {
        var code = new StringBuilder(OPENING).append("({\n");
        for (Member member : catalogue.exportsOf(module)) {
            int entry = catalogue.numberOf(member, module);
            code.append(
                    member.form() == Member.Form.METHOD
                            ? member.name() + ": " + method(member, entry, false) + ",\n"
                            : "get " + member.name() + "() { return read(" + entry + "); },\n");
        }
        return code.append("}))").toString();
    }

    private static String method(Member member, int entry, boolean hasSelf) {
        String link = hasSelf ? "link" : "undefined";
        String function = member.takesAnything()
                ? "(...all) => { " + general(entry, link) + " }"
                : quickMethod(member, entry, link);
        String named = "({ " + member.name() + ": " + function + " })." + member.name();
        ObjectType<?> owner = member.owner();
        String key = owner == null ? "" : owner.name() + "." + member.name();
        return SHORTCUTS.contains(key) ? "shortcuts['" + key + "'](" + named + ", link)" : named;
    }

    /** The call of Java is written out here, and not in a shared function, which would deepen the stack at each nested call. */
    private static String general(int entry, String link) {
        return "port.callWith(all, prepare(" + entry + ", " + link + ", all)); return result();";
    }

    /** Arguments that fit the buffer go straight into it. Any other, such as an object of options, takes the general way. */
    private static String quickMethod(Member member, int entry, String link) {
        int count = member.parameters().size();
        String names = String.join(", ", NAMES.subList(0, count));
        var code = new StringBuilder("(" + names + ") => {\n");
        for (int i = 0; i < count; i++) {
            int cell = SharedBuffer.VALUES + 2 * i;
            String name = NAMES.get(i);
            if (member.parameters().get(i).type().typing().equals("number")) {
                code.append("if (typeof " + name + " === 'number') { buffer[" + cell + "] = " + SharedBuffer.NUMBER
                        + "; buffer[" + (cell + 1) + "] = " + name + "; } else ");
            }
            code.append("if (!put(" + name + ", " + cell + ")) { const all = [" + names + "]; " + general(entry, link) + " }\n");
        }
        if (link.equals("link")) {
            code.append("buffer[" + SharedBuffer.SELF + "] = link.id >= buffer[" + SharedBuffer.FIRST_ID
                    + "] ? link.id : renew(link);\n");
        }
        code.append("buffer[" + SharedBuffer.ENTRY + "] = " + (entry * SharedBuffer.MOST_ARGUMENTS + count) + ";\nport.call();\n");
        return code.append(member.result() == null ? "}" : "return result();\n}").toString();
    }
}
