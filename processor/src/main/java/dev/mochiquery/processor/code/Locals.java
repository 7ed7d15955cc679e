package dev.mochiquery.processor.code;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.type.Names;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/** The names in one scope of generated code. A user's own name is kept wherever Java allows it. */
final class Locals {
    /** Beyond this suffix a method's scopes count on together, as looking for the first free one takes quadratic time. */
    private static final int MAX_REUSED_SUFFIX = 20;

    private final @Nullable Locals outer;
    private final Map<String, Integer> lastSuffixes;

    /** Whether the outer scope may yet declare a local in front of this one, and so must avoid its names. */
    private final boolean tentative;

    private final Set<String> taken = new HashSet<>();
    private final Set<String> takenInside = new HashSet<>();
    private final Map<String, Local> declared = new HashMap<>();

    Locals(Set<String> reserved) {
        this(null, false);
        taken.addAll(reserved);
    }

    private Locals(@Nullable Locals outer, boolean tentative) {
        this.outer = outer;
        this.tentative = tentative;
        lastSuffixes = outer == null ? new HashMap<>() : outer.lastSuffixes;
    }

    Locals inner() {
        return new Locals(this, false);
    }

    Locals tentative() {
        return new Locals(this, true);
    }

    Local take(TypeName type, String hint) {
        // A variable with a capital could hide a class that generated code names, such as Math.
        String valid = SourceVersion.isIdentifier(hint) && !hint.equals("_") ? hint : Names.toJava(hint);
        String base = Character.isUpperCase(valid.charAt(0)) ? Names.decapitalised(valid) : valid;
        base = SourceVersion.isKeyword(base) || base.equals("yield") ? base + "_" : base;
        String name = base;
        for (int suffix = 2; isVisible(name) || takenInside.contains(name); suffix++) {
            name = base
                    + (suffix <= MAX_REUSED_SUFFIX && !lastSuffixes.containsKey(base)
                            ? suffix
                            : lastSuffixes.merge(base, suffix, (last, unused) -> last + 1));
        }
        Local local = new Local(type, name);
        taken.add(name);
        declared.put(name, local);
        for (Locals scope = this; scope.outer != null; scope = scope.outer) {
            if (scope.tentative) {
                scope.outer.takenInside.add(name);
            }
        }
        return local;
    }

    /** Takes over the names of an inner scope whose statements have moved into this one. */
    void adopt(Locals inner) {
        taken.addAll(inner.taken);
        declared.putAll(inner.declared);
    }

    void share(Local local) {
        taken.add(local.name());
        declared.put(local.name(), local);
    }

    boolean owns(Local local) {
        return declared.get(local.name()) == local;
    }

    boolean isOuter(Local local) {
        if (owns(local)) {
            return false;
        }
        for (Locals scope = outer; scope != null; scope = scope.outer) {
            if (scope.owns(local)) {
                return true;
            }
        }
        return false;
    }

    private boolean isVisible(String name) {
        for (Locals scope = this; scope != null; scope = scope.outer) {
            if (scope.taken.contains(name)) {
                return true;
            }
        }
        return false;
    }
}
