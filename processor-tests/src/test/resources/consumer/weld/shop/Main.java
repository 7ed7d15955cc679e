package shop;

import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.inject.se.SeContainer;
import jakarta.enterprise.inject.se.SeContainerInitializer;
import jakarta.inject.Inject;
import java.util.List;

@Dependent
public class Main {
    @Inject
    Totals totals;

    @Inject
    Sizes<Integer> sizes;

    public static void main(String[] arguments) {
        try (SeContainer container = SeContainerInitializer.newInstance().initialize()) {
            Main main = container.select(Main.class).get();
            System.out.println("Weld: total=" + main.totals.total(List.of(1, 2, 3))
                    + " size=" + main.sizes.size(List.of(1, 2, 3))
                    + " shared=" + (main.totals == container.select(Totals.class).get()));
        }
    }
}
