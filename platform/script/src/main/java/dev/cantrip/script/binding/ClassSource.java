package dev.cantrip.script.binding;

import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.value.ObjectType;
import java.util.List;
import java.util.Set;

/** Writes the JavaScript of one type's class, or of one module's exports. {@code binding.js} has what that code calls. */
final class ClassSource {
    private static final String OPENING =
            "'use strict';\n(({ Api, Copy, CHANGED, buffer, port, put, take, result, renew, read, prepare, shortcuts }) => ";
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
                case CONSTANT ->
                    code.append("#" + name + "$; get " + name + "() { return " + kept + " ??= read(" + entry
                            + ", this.#link); }\n");
                // A method is bound to its object on first use, so that it can be destructured.
                default ->
                    code.append("#" + name + "$; get " + name + "() { return " + kept + " ??= ((link) => "
                            + method(member, entry, true) + ")(this.#link); }\n");
            }
        }
        return code.append("})").toString();
    }

    /** It keeps a second copy of each field, by which an assignment is found out afterwards. That costs less than freezing. */
    private static String record(BoundType type, StringBuilder code) {
        code.append("class extends Copy {\n");
        type.members.forEach(field ->
                code.append("#" + field.name() + " = take(); " + field.name() + " = this.#" + field.name() + ";\n"));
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
                ? "(...all) => (port.callWith(all, prepare(" + entry + ", " + link + ", all)), result())"
                : quickMethod(member, entry, link);
        String named = "({ " + member.name() + ": " + function + " })." + member.name();
        ObjectType<?> owner = member.owner();
        String key = owner == null ? "" : owner.name() + "." + member.name();
        return SHORTCUTS.contains(key) ? "shortcuts['" + key + "'](" + named + ", link)" : named;
    }

    /**
     * Arguments that fit the buffer go straight into it. Any other, such as an object of options, takes the general way.
     * Rules nest on the stack, where each block and each shared function costs several frames, so this is one expression.
     */
    private static String quickMethod(Member member, int entry, String link) {
        int count = member.parameters().size();
        List<String> names = NAMES.subList(0, count);
        var fits = new StringBuilder();
        for (int i = 0; i < count; i++) {
            int cell = SharedBuffer.VALUES + 2 * i;
            String put = "put(" + names.get(i) + ", " + cell + ")";
            fits.append(
                            member.parameters().get(i).type().typing().equals("number")
                                    ? "(typeof " + names.get(i) + " === 'number' ? (buffer[" + (cell + 1) + "] = "
                                            + names.get(i) + ", buffer[" + cell + "] = " + SharedBuffer.NUMBER
                                            + ", true) : " + put + ")"
                                    : put)
                    .append(" && ");
        }
        String self = link.equals("link")
                ? "buffer[" + SharedBuffer.SELF + "] = link.id >= buffer[" + SharedBuffer.FIRST_ID
                        + "] ? link.id : renew(link), "
                : "";
        String ready = self + "buffer[" + SharedBuffer.ENTRY + "] = " + (entry * SharedBuffer.MOST_ARGUMENTS + count);
        String result = member.result() == null ? "undefined" : "result()";
        if (count == 0) {
            return "() => (" + ready + ", port.call(), " + result + ")";
        }
        String list = String.join(", ", names);
        return "(" + list + ", all) => (" + fits + "(" + ready + ", true) ? port.call() : port.callWith((all = [" + list
                + "]), prepare(" + entry + ", " + link + ", all)), " + result + ")";
    }
}
