//! Damage, death, med kits and coming back.

use alloc::vec::Vec;

use tickreel_core::{Brads, PX, Tick, Vec2};

use super::gun::Hit;
use crate::{Alias, Cog, Deathmatch, Event, Team};

/// The shortest run of frags that is announced.
const STREAK: u32 = 3;

impl Deathmatch {
    pub(crate) fn apply_hits(&mut self, hits: &[Hit], events: &mut Vec<Event>) {
        if hits.is_empty() {
            return;
        }
        let margin_before = self.margin();
        for hit in hits {
            self.cog_mut(hit.by).tally.shots_hit += 1;
            if self.cog(hit.victim).is_alive() {
                self.wound(hit, events);
            }
        }
        // Streaks end only now, so that both halves of a mutual kill count alike.
        for cog in self.state.cogs.iter_mut().filter(|cog| !cog.is_alive()) {
            cog.tally.streak = 0;
        }
        let margin = self.margin();
        if margin != 0 && margin.signum() != margin_before.signum() {
            let team = if margin > 0 { Team::Red } else { Team::Blue };
            events.push(Event::Lead { team, margin: margin.abs() });
        }
    }

    fn wound(&mut self, &Hit { by, victim, distance }: &Hit, events: &mut Vec<Event>) {
        let respawn_at = Tick(self.tick().0 + self.config.health.respawn_ticks);
        self.cog_mut(by).tally.damage_dealt += 1;
        let cog = self.cog_mut(victim);
        cog.hp -= 1;
        cog.tally.damage_taken += 1;
        let (pos, at) = (cog.pos, cog.pos.pixel());
        events.push(Event::Hit { by, victim, at, hp: cog.hp });
        if cog.is_alive() {
            return;
        }

        cog.tally.deaths += 1;
        (cog.velocity, cog.windup, cog.cooldown) = (Vec2::ZERO, 0, 0);
        cog.respawn_at = respawn_at;
        let (zone, team_kill) = (self.board.zone(pos), by.team() == victim.team());
        events.push(Event::Kill { by, victim, at, zone, dist: distance / PX, team_kill });
        let tally = &mut self.cog_mut(by).tally;
        if team_kill {
            tally.team_frags += 1;
            return;
        }
        tally.frags += 1;
        tally.streak += 1;
        tally.longest_streak = tally.longest_streak.max(tally.streak);
        if tally.streak >= STREAK {
            events.push(Event::Streak { by, frags: tally.streak });
        }
    }

    /// The med kits that are there now, with their place in the map's list.
    pub(crate) fn present_medkits(&self) -> impl Iterator<Item = (usize, Vec2)> {
        let kits = self.board.medkits.iter().copied().enumerate();
        kits.filter(|&(kit, _)| self.state.medkits_from[kit] <= self.tick())
    }

    /// A kit heals the nearest hurt cog in reach to full health; equals draw lots.
    pub(crate) fn take_medkits(&mut self, events: &mut Vec<Event>) {
        let health = self.config.health;
        let is_hurt = |cog: &Cog| (1..health.hits).contains(&cog.hp);
        for kit in 0..self.board.medkits.len() {
            if self.state.medkits_from[kit] > self.tick() {
                continue;
            }
            let at = self.board.medkits[kit];
            let mut takers = Vec::new();
            for (alias, cog) in Alias::ALL.into_iter().zip(&self.state.cogs) {
                let offset = cog.pos - at;
                if is_hurt(cog) && offset.within(health.medkit_reach * PX) {
                    takers.push((offset.length_squared(), alias));
                }
            }
            let Some(&(nearest, _)) = takers.iter().min() else { continue };
            takers.retain(|&(distance, _)| distance == nearest);
            let Some(&(_, by)) = self.state.random.pick(&takers) else { continue };

            self.state.medkits_from[kit] = Tick(self.tick().0 + health.medkit_ticks);
            let cog = self.cog_mut(by);
            cog.hp = health.hits;
            cog.tally.medkits += 1;
            events.push(Event::Medkit { by, at: at.pixel(), zone: self.board.zone(at) });
        }
    }

    /// Brings back each cog whose time is up, on a free spot of its team's pocket and facing the
    /// enemy's side. It waits if there is none.
    pub(crate) fn respawn(&mut self, events: &mut Vec<Event>) {
        for alias in Alias::ALL {
            if self.cog(alias).is_alive() || self.cog(alias).respawn_at > self.tick() {
                continue;
            }
            let size = self.config.body.size * PX;
            let mut spots = self.board.spawn_spots(alias.team()).to_vec();
            for (_, other) in self.living() {
                spots.retain(|&spot| (spot - other.pos).extent() >= size);
            }
            let Some(&pos) = self.state.random.pick(&spots) else { continue };

            let hp = self.config.health.hits;
            let aim = Brads(if alias.team() == Team::Red { 0 } else { 128 });
            let cog = self.cog_mut(alias);
            (cog.pos, cog.aim, cog.hp, cog.respawn_at) = (pos, aim, hp, Tick(0));
            events.push(Event::Respawn { cog: alias, at: pos.pixel() });
        }
    }
}
